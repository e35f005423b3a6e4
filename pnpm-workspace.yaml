packages: ["packages/*", "apps/*", "bench"]
engineStrict: true
# .npmrc silences npm's banner; pnpm should still speak.
loglevel: info
onlyBuiltDependencies: [better-sqlite3, esbuild]
# Their install scripts only report usage or ask for funding.
ignoredBuiltDependencies: ["@scarf/scarf", core-js]
# Later releases of this and of @fastify/static need Node 22, so the gateway pins both for npm.
overrides: { light-my-request: 6.6.0 }
