import { expect, it } from 'vitest';
import { mean } from '../../src/runtime/checks/worker/measures';
import { simulate } from '../../test-support/simulate';

interface Animal {
  breed(): Animal;
}

interface Pond {
  Animal: { prototype: Animal };
  grazers: Animal[];
  hunters: Animal[];
  update(): void;
}

async function pondAt(step: string): Promise<{ pond: Pond }> {
  return { pond: (await simulate('ecosystem', { step })).names as unknown as Pond };
}

it('adds animals only by birth, and stays well under the safety limit', async () => {
  const { pond } = await pondAt('recap');
  const known = new Set([...pond.grazers, ...pond.hunters]);
  const { prototype } = pond.Animal;
  const { breed } = prototype;
  prototype.breed = function (this: Animal) {
    const baby = breed.call(this);
    known.add(baby);
    return baby;
  };

  for (let frame = 0; frame < 3000; frame++) {
    pond.update();
    const animals = [...pond.grazers, ...pond.hunters];
    expect(animals.every((animal) => known.has(animal))).toBe(true);
    expect(animals.length).toBeLessThan(250);
  }
  expect(known.size).toBeGreaterThan(500);
  expect(pond.hunters.length).toBeGreaterThan(0);
});

it.each(['grazers', 'hunters'] as const)('does not bring back %s that died out', async (kind) => {
  const { pond } = await pondAt('recap');
  pond[kind] = [];
  for (let frame = 0; frame < 1000; frame++) pond.update();
  expect(pond[kind]).toEqual([]);
});

it('settles at about 100 grazers when there are no hunters', async () => {
  const { pond } = await pondAt('chart');
  const counts = Array.from({ length: 4000 }, () => {
    pond.update();
    return pond.grazers.length;
  });
  const settled = mean(counts.slice(2500));
  expect(settled).toBeGreaterThan(90);
  expect(settled).toBeLessThan(110);
});
