process.stdin.on('data', (chunk) => {
  for (const byte of chunk) if (byte === 10) process.stdout.write('R\nD_FINISH\n');
});
