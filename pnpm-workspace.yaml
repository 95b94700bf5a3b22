# tooling/bench is left out on purpose: its peers are installed only by `npm run bench`.
packages:
  - packages/*
  - apps/*
engineStrict: true
updateNotifier: false
onlyBuiltDependencies:
  - esbuild
overrides:
  # Fastify's test client. Later versions need Node 22.
  light-my-request: 6.6.0
