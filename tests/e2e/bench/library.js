// A library of a given size, as a file to import.
const SKILLS = [
  "athletics",
  "crafting",
  "nature",
  "perception",
  "religion",
  "scholar",
  "social",
  "subterfuge",
];

export const HEAVY_USER = { characters: 20, party: 4, rolls: 50 };
export const TEN_TIMES = { characters: 200, party: 40, rolls: 500 };

export function library({ characters, party, rolls }) {
  const character = (_, index) => ({
    id: `hero${index}`,
    name: `Hero ${index} of the bench`,
    game: "atomic",
    level: 7,
    style: "neutral",
    traits: { body: 4, mind: 5, spirit: 9 },
    primary: SKILLS[index % 8],
    secondary: SKILLS[(index + 3) % 8],
    points: { [SKILLS[index % 7]]: 7, subterfuge: 6 },
    languages: ["Giant"],
    bonuses: [{ name: "Cloak", kind: "item", amount: 2 }],
    notes: "Remembers every slight. ".repeat(10),
  });
  const roll = (_, index) => ({
    id: `${1_700_000_000_000 + index}-aaaa`,
    at: 1_700_000_000_000 + index,
    character: "hero0",
    table: index % 2 ? "table" : "",
    who: "Hero 0",
    what: "Nature",
    die: (index % 20) + 1,
    terms: ["Spirit", "points", "Primary", "Neutral"].map((label) => ({ label, value: 3 })),
    target: { label: "Moderate 24", number: 24 },
    outcome: index % 20 > 10 ? "success" : "failure",
  });
  const all = Array.from({ length: characters }, character);
  return {
    characters: all,
    tables: [{ id: "table", name: "Bench", game: "atomic", party: all.slice(0, party).map(({ id }) => id) }],
    rolls: Array.from({ length: rolls }, roll),
  };
}

/** A table of `size`. In Arcade, everyone has nine skills of their own. */
export function crowdedTable(game, size) {
  const { characters, tables } = library({ characters: size, party: size, rolls: 0 });
  const arcade = ({ id, name }) => ({
    id,
    name,
    game,
    skills: Array.from({ length: 9 }, (_, index) => ({ name: `Knack ${index} of ${id}`, bonus: 2 })),
  });
  const party = characters.map((character) => ({
    character: game === "arcade" ? arcade(character) : character,
  }));
  return { tables: [{ ...tables[0], game, party }] };
}

/** `tables` Atomic tables, each with a party of `members` and with `challenges` of five steps. */
export function preparedTables({ tables, members, challenges }) {
  const step = (_, index) => ({
    name: `Get past obstacle ${index}`,
    call: { game: "atomic", skill: SKILLS[index], target: { scaled: "moderate" } },
    notes: "The guards change at the bell.",
  });
  const challenge = (_, index) => ({
    id: `job${index}`,
    name: `Job ${index} of the bench`,
    toWin: 3,
    toLose: 3,
    checks: Array.from({ length: 5 }, step),
  });
  const table = (_, index) => ({
    ...crowdedTable("atomic", members).tables[0],
    id: `table${index}`,
    name: `Bench ${index}`,
    challenges: Array.from({ length: challenges }, challenge),
  });
  return { version: 2, tables: Array.from({ length: tables }, table) };
}
