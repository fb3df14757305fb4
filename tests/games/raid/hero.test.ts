import { all, healths, play, refusal, staged } from './picture.ts';

describe('a hero', () => {
  test('steps one tile on the tick after the order, and faces that way', () => {
    const state = staged('K');
    play(state, 'move south');
    expect(state.raid.hero).toMatchObject({ x: 0, y: 0, facing: 'south' });
    play(state, 10);
    expect(state.raid.hero).toMatchObject({ x: 0, y: 1 });
  });

  test('turns in place', () => {
    const state = staged('', '.K');
    play(state, 'face north', 5);
    expect(state.raid.hero).toMatchObject({ x: 1, y: 1, facing: 'north' });
  });

  test.each(['east', 'south', 'west', 'north'])('is stopped by walls, ponds and the edge: %s', (direction) => {
    const state = staged('K#', '~');
    expect(play(state, `move ${direction}`, 1)).toContainEqual({ type: 'blocked', direction });
    expect(state.raid.hero).toMatchObject({ x: 0, y: 0, facing: direction });
  });

  test('walks five tiles and strikes twice in a second, however many orders come', () => {
    const state = staged('K');
    const events = Array.from({ length: 10 }, () => play(state, 'move east', 'attack', 'move east', 'attack', 1));
    expect(state.raid.hero.x).toBe(5);
    expect(events.flat().filter(({ type }) => type === 'struck')).toHaveLength(2);
  });

  test('does nothing more once dead, and the troops fight on', () => {
    const state = staged('K..C', '', '', '', '', '', '', '', '', '', 'BH');
    state.raid.hero.health = 5;
    expect(play(state, 1)).toContainEqual({ type: 'hero-died' });
    for (const command of ['move east', 'face west', 'attack', 'special'])
      expect(refusal(state, command)).toBe('hero-dead');
    play(state, 'send archer 3', 20);
    expect([state.raid.phase, healths(state, 'hut')]).toEqual(['fighting', [28]]);
  });
});

describe('the King', () => {
  test('hits only the tile he faces', () => {
    const state = staged('.H', 'HKHH', '.H');
    play(state, 'attack', 1);
    expect(healths(state, 'hut')).toEqual([40, 40, 25, 40, 40]);
  });

  test('never fells a whole building with one blow of the sword, even in a rage', () => {
    const state = staged('K#');
    play(state, 'rage', 'attack', 1);
    expect(healths(state, 'wall')).toEqual([1]);
    play(state, 'attack', 5, 'move east', 1);
    expect([healths(state, 'wall'), state.raid.hero.x]).toEqual([[0], 1]);
  });

  test('hits every building within five tiles with the axe, once each', () => {
    const state = staged('K.T', '', '', '....H', '....H', 'H', 'H');
    play(state, 'special', 1);
    expect([healths(state, 'hall'), healths(state, 'hut')]).toEqual([[140], [0, 40, 0, 40]]);
  });

  test('waits ten seconds for the axe to recharge', () => {
    const state = staged('K');
    play(state, 'special', 99);
    expect(refusal(state, 'special')).toBe('recharging');
    play(state, 1, 'special');
  });
});

describe('the Queen', () => {
  test('hits a 5x5 area centred eight tiles ahead', () => {
    const state = staged('........H', '......H...H', '', 'QH...H..H..H', '', '......H...H', '........H');
    play(state, 'attack', 1);
    expect(healths(state, 'hut')).toEqual([40, 30, 30, 40, 40, 30, 40, 30, 30, 40]);
  });

  test('lands the Eagle arrow exactly a second later, on the 9x9 area that was sixteen tiles ahead', () => {
    const state = staged('Q..........HH.......HH', '', '', '', '................H', '................H');
    play(state, 'special', 'move south', 9);
    expect(healths(state, 'hut')).toEqual([40, 40, 40, 40, 40, 40]);
    play(state, 1);
    expect(healths(state, 'hut')).toEqual([40, 15, 15, 40, 15, 40]);
  });

  test('keeps an Eagle arrow that would land wholly off the field', () => {
    const state = staged('Q');
    play(state, 'face west');
    expect([refusal(state, 'special'), state.raid.hero.recharge]).toEqual(['off-field', 0]);
  });

  test('has her Eagle arrow land even if she dies first', () => {
    const state = staged('Q.C.............H');
    state.raid.hero.health = 1;
    play(state, 'special', 10);
    expect([state.raid.hero.health, all(state, 'hut')[0]!.health]).toEqual([0, 15]);
  });
});
