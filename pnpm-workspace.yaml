# tooling/bench is left out on purpose: its peers are installed only by `npm run bench`.
packages:
  - packages/*
  - apps/*
engineStrict: true
updateNotifier: false
onlyBuiltDependencies:
  - esbuild
