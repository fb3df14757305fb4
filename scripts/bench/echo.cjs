// The least that a Node program in a terminal can do, as the yardstick.
process.stdin.setRawMode(true).on('data', (key) => process.stdout.write(key));
process.stdout.write('ready');
