import { Room } from './room.ts';

const FAR = '.'.repeat(12);

describe('a standoff', () => {
  const standoffAfter = (room: Room, ...commands: string[]) =>
    commands.map((command) => {
      room.play(command);
      return room.memory.standoff;
    });

  test('ends with new ground, but not with old ground seen again', () => {
    expect(standoffAfter(new Room(`f.@${FAR}`), 'wait', 'wait', 'e', 'w', 'e')).toEqual([1, 2, 0, 1, 2]);
  });

  test('ends with a map read, a thing picked up and a wound given, and grows faster with a wound taken', () => {
    expect(standoffAfter(new Room(`f.@${FAR}`, { pack: ['mapping'] }), 'wait', 'use mapping')).toEqual([1, 0]);
    expect(standoffAfter(new Room('f.@1', { items: ['gold'] }), 'e', 'take')).toEqual([1, 0]);
    expect(standoffAfter(new Room('@.f', { gear: ['spear'] }), 'wait', 'e')).toEqual([1, 0]);
    expect(standoffAfter(new Room('@.g'), 'wait', 'wait')).toEqual([1, 3]);
  });

  test('goes on while a monster is hurt out of sight', () => {
    const room = new Room('f.@#r');
    room.monsters[1]!.conditions.burning = 9;
    expect(standoffAfter(room, 'wait', 'wait')).toEqual([1, 2]);
  });
});

describe('a dropped item', () => {
  test('is remembered where it spilt to, past another of its kind, until it is picked up', () => {
    const room = new Room('@1.', { items: ['healing'], pack: ['healing', 'bread'] });
    const start = room.hero.at;
    room.play('drop bread', 'drop healing');
    expect(room.memory.dropSquares).toEqual([start, start + 2]);
    room.play('take');
    expect(room.memory.dropSquares).toEqual([start + 2]);
  });

  test('is not remembered when it lands out of sight', () => {
    const room = new Room('@#.', { pack: ['healing', 'bread'] });
    room.play('drop bread', 'drop healing');
    expect([room.picture, room.memory.dropSquares]).toEqual(['@#!', [room.hero.at]]);
  });

  test('is unwanted on later levels too if it is gear, unless it was picked up again', () => {
    const room = new Room('.@>', { pack: ['axe', 'sword', 'bread'] });
    room.play('drop axe', 'take', 'drop sword', 'drop bread', 'e');
    expect(room.memory).toMatchObject({ unwantedGear: ['sword'], dropSquares: [] });
  });
});
