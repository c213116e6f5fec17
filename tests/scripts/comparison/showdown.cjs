// Plays battles in Showdown's simulator with the luck forced. Each line read is a request, and gets one line of JSON.
// battles.py describes a battle, and what is observed in it.
const {Battle, Dex, toID} = require('@pkmn/sim');

const LEVEL = 1000; // so that rounding is lost in the damage
const MAX_HP = 19200;
const STATS = {atk: 'attack', def: 'defense', spa: 'sp_attack', spd: 'sp_defense', spe: 'speed'};
const AILMENTS = {brn: 'burn', frz: 'freeze', par: 'paralysis', psn: 'poison', tox: 'bad poison', slp: 'sleep'};
const NO_IVS = {hp: 0, atk: 0, def: 0, spa: 0, spd: 0, spe: 0};

function sourceOf(record) {
  return JSON.stringify(record, (key, value) => (typeof value === 'function' ? `=>${value}` : value));
}

// What each record is like, from which its scenarios are chosen.
function catalogue(gen) {
  const dex = Dex.forGen(gen), found = {move: {}, ability: {}, item: {}};
  const species = dex.species.all().filter(each => each.num > 0 && each.gen <= gen && !each.battleOnly);
  for (const [kind, records] of [['move', dex.moves], ['ability', dex.abilities], ['item', dex.items]]) {
    for (const record of records.all().filter(each => each.gen <= gen && !each.realMove)) {
      const source = sourceOf({...record, desc: '', shortDesc: ''});
      const owner = kind === 'ability' && /pecies|forme/.test(source)
        ? species.find(each => Object.values(each.abilities).includes(record.name))?.name
        : record.itemUser?.[0];
      found[kind][record.id] = {
        type: record.type, category: record.category, target: record.target, multihit: !!record.multihit,
        scripted: source.includes('=>'), chancy: /"chance":\d\d\b|random|sample/.test(source),
        lasting: !!(record.condition || record.volatileStatus || record.self?.volatileStatus || record.weather ||
          record.secondary?.volatileStatus?.match(/^(?!flinch|confusion)/)),
        mentions: [...new Set([...source.matchAll(/'([A-Za-z -]+)'/g)].map(match => toID(match[1])))],
        words: [...new Set(source.match(/"on\w+|=>.*/g)?.join().match(/\w+/g))].join(' '),
        owner: toID(owner && (dex.species.get(owner).changesFrom || owner)),
      };
    }
  }
  return found;
}

function addProbe(dex, id, probe) {
  const status = probe.category === 'status';
  dex.data.Moves[id] ??= {
    num: 1, name: id, type: probe.type, category: probe.category[0].toUpperCase() + probe.category.slice(1),
    basePower: probe.power, accuracy: probe.target === 'self' ? true : 70, pp: 40, priority: probe.priority,
    target: probe.target, onHit: status ? () => {} : undefined,
    flags: Object.fromEntries([...(probe.target === 'self' ? [] : ['protect', 'mirror']), ...probe.flags].map(f => [f, 1])),
  };
}

function setOf(dex, name, creature) {
  const {species, types, stats, weight} = creature;
  const id = species || toID(`made${types}${Object.values(stats)}w${weight}`);
  if (!species) {
    const baseStats = {hp: 80, ...Object.fromEntries(Object.entries(STATS).map(([key, stat]) => [key, stats[stat]]))};
    dex.data.Pokedex[id] ??= {
      num: 1, name: id, types: types.length ? types : ['???'], baseStats, abilities: {0: 'No Ability'}, weightkg: weight,
      eggGroups: [],
    };
  }
  return {
    name, species: id, level: LEVEL, moves: creature.moves, ability: creature.ability || 'noability',
    item: creature.item, gender: creature.gender === 'male' ? 'M' : 'F', ivs: {...NO_IVS}, evs: {...NO_IVS},
  };
}

function forceLuck(battle, plan, note) {
  const {luck} = plan;
  let criticalStage = null;
  battle.randomizer = damage => damage;
  battle.prng.shuffle = () => {};
  battle.sample = things => (things.includes(5) ? 3 : things[Math.floor(luck * things.length)]); // strikes: always 3
  battle.random = (from, to) => {
    if (['slp', 'confusion'].includes(battle.effect?.id) && to) return plan.sleep + 1;
    return to ? from + Math.floor(luck * (to - from)) : from ? Math.floor(luck * from) : luck;
  };
  battle.randomChance = (some, of) => {
    const stage = criticalStage;
    criticalStage = null;
    if (stage !== null && some === 1) return of === 1 || (plan.face > 0 && plan.face + stage > 20);
    if (battle.effect?.id === 'confusion') return of === 2; // it never hurts itself; the older games ask the opposite
    return !['par', 'frz', 'stall'].includes(battle.effect?.id) && luck < some / of;
  };
  const last = (event, handler) => battle.onEvent(event, battle.format, -99, handler);
  last('ModifyCritRatio', (stage, user, target, move) => void (criticalStage = move?.willCrit === undefined ? stage : null));
  last('ModifySTAB', bonus => (bonus > 1 ? bonus / 1.5 : bonus)); // neither system has a same-type bonus
  last('Accuracy', (accuracy, target, user) => {
    if (target !== user) note(user.name, 'accuracy', old => old ?? (accuracy === true ? 999 : accuracy));
    return accuracy === true || !(plan.misses && user.side.n === plan.misses - 1) || 0;
  });
}

// Reads the log as it is written, for the moves used and each change of HP.
function watch(battle, note) {
  const hp = new Map(), add = battle.add, addMove = battle.addMove;
  battle.addMove = (...parts) => {
    if (parts[0] === 'move') {
      note(parts[1].name, 'uses', () => toID(parts[2]));
      note('all', 'order', (old = []) => (old.includes(parts[1].name) ? old : [...old, parts[1].name]));
    }
    addMove.apply(battle, parts);
  };
  const account = (pokemon, fact) => {
    const change = (pokemon.hp - hp.get(pokemon)) / MAX_HP;
    if (change) note(pokemon.name, change > 0 ? 'regains' : fact, (old = 0) => old + Math.abs(change));
    hp.set(pokemon, pokemon.hp);
  };
  battle.add = (...parts) => {
    if (['-damage', '-heal', '-sethp'].includes(parts[0]) && hp.has(parts[1])) {
      const from = parts.find(part => typeof part === 'string' && part.startsWith('[from]'));
      const hit = parts[1] !== battle.activePokemon && (!from || parts[0] === '-sethp');
      account(parts[1], /\] (brn|psn|tox|confusion)$/.test(from) ? 'ails' : hit ? 'is hit' : 'loses');
    }
    if (!parts.some(part => typeof part === 'function')) add.apply(battle, parts);
  };
  return {
    settle: () => hp.forEach((_, pokemon) => account(pokemon, 'loses')),
    set: (pokemon, share) => hp.set(pokemon, (pokemon.hp = Math.round(share * MAX_HP))),
  };
}

function observe(battle, everyone, note) {
  const set = (who, fact, value) => value && note(who, fact, () => value);
  for (const pokemon of everyone) {
    const {name} = pokemon;
    set(name, 'hp', pokemon.hp === MAX_HP ? '' : pokemon.hp > 1 ? 'hurt' : pokemon.hp ? 'last' : 'fainted');
    if (!pokemon.hp) continue;
    set(name, 'condition', AILMENTS[pokemon.status]);
    set(name, 'item', pokemon.item);
    if (!pokemon.isActive) continue;
    set(name, 'active', true);
    set(name, 'confused', !!pokemon.volatiles.confusion);
    for (const [stat, stages] of Object.entries(pokemon.boosts)) set(name, `${STATS[stat] || stat} stage`, stages);
    set(name, 'types', pokemon.getTypes().filter(type => type !== '???').sort().join('/'));
    set(name, 'ability', pokemon.ability === 'noability' ? '' : pokemon.ability);
    set(name, 'form', pokemon.species.id.startsWith('made') ? '' : pokemon.species.id);
  }
  for (const side of battle.sides) {
    for (const [id, state] of Object.entries(side.sideConditions)) set(side.name, id, state.layers || 1);
  }
  const {weather, terrain, pseudoWeather} = battle.field;
  for (const id of [weather, terrain, ...Object.keys(pseudoWeather)]) set('field', id, id && 1);
}

function reserveOf(side, taken) {
  return side.pokemon.findIndex((pokemon, place) => place >= side.active.length && pokemon.hp && !taken.includes(place));
}

// The order that was asked for or, if that is refused, the first that is not.
function choice(battle, pokemon, [wanted, aim], taken) {
  if (!pokemon.hp || pokemon.volatiles.commanding) return 'pass';
  const request = pokemon.getMoveRequestData(), reserve = reserveOf(pokemon.side, taken);
  if (wanted === 'switch' && !pokemon.trapped && !request.trapped && reserve > 0) {
    taken.push(reserve);
    return `switch ${reserve + 1}`;
  }
  const usable = request.moves.filter(move => !move.disabled && !pokemon.getMoveData(move.id)?.disabled);
  const move = [wanted, 'wait', 'tap'].map(id => usable.find(each => each.id === id)).find(Boolean) || usable[0];
  if (!move) return 'move 1';
  const ally = -(2 - pokemon.position), friendly = aim === 'ally' || move.target?.startsWith('adjacentAlly');
  const aimed = pokemon.side.active.length > 1 && battle.actions.targetTypeChoices(move.target || 'normal');
  const target = aimed ? ` ${friendly && move.target !== 'adjacentFoe' ? ally : aim === 'second' ? 2 : 1}` : '';
  return `move ${request.moves.indexOf(move) + 1}${target}${pokemon.canMegaEvo ? ' mega' : ''}`;
}

function replacements(side) {
  const taken = [];
  return side.activeRequest.forceSwitch.map((must, slot) => {
    const reviving = side.slotConditions[slot].revivalblessing;
    const reserve = !must ? -1 : reviving ? side.pokemon.findIndex(each => !each.hp) : reserveOf(side, taken);
    taken.push(reserve);
    return reserve < 0 ? 'pass' : `switch ${reserve + 1}`;
  });
}

function submit(battle, choices) {
  battle.sides.forEach((side, n) => {
    if (choices[n] && !side.choose(choices[n].join(','))) throw new Error(side.choice.error);
  });
  battle.commitChoices();
}

function play(plan) {
  const dex = Dex.forGen(plan.gen), facts = {};
  let round = 0;
  const note = (who, fact, change) => (facts[`${round}|${who}|${fact}`] = change(facts[`${round}|${who}|${fact}`]));
  for (const [id, probe] of Object.entries(plan.probes)) addProbe(dex, id, probe);
  const battle = new Battle({formatid: `gen${plan.gen}${plan.active > 1 ? 'doubles' : ''}customgame`, seed: '1,2,3,4'});
  battle.debugMode = false;
  forceLuck(battle, plan, note);
  const health = watch(battle, note);
  plan.sides.forEach((side, n) => {
    const team = Object.entries(side).map(([name, creature]) => setOf(dex, name, creature));
    battle.setPlayer(`p${n + 1}`, {name: ['home', 'away'][n], team});
  });
  if (battle.requestState === 'teampreview') battle.makeChoices('default', 'default');
  const everyone = battle.sides.flatMap(side => side.pokemon);
  const prepare = pokemon => health.set(pokemon, plan.sides[pokemon.side.n][pokemon.name].hp);
  for (const pokemon of everyone) {
    pokemon.maxhp = pokemon.baseMaxhp = MAX_HP;
    pokemon.updateMaxHp = () => {};
    for (const slot of pokemon.moveSlots) slot.pp = slot.maxpp = 99;
    prepare(pokemon);
  }
  observe(battle, everyone, note);
  for (const orders of plan.rounds) {
    if (battle.ended) break;
    round++;
    if (plan.refreshed) everyone.filter(pokemon => pokemon.hp).forEach(prepare);
    submit(battle, battle.sides.map((side, n) => {
      const taken = [];
      return side.active.map((pokemon, slot) => choice(battle, pokemon, orders[n][slot], taken));
    }));
    while (!battle.ended && battle.requestState === 'switch') {
      submit(battle, battle.sides.map(side => side.activeRequest?.forceSwitch && replacements(side)));
    }
    health.settle();
    observe(battle, everyone, note);
  }
  return facts;
}

require('readline').createInterface({input: process.stdin}).on('line', line => {
  const request = JSON.parse(line);
  let answer;
  try {
    answer = request.catalogue ? catalogue(request.catalogue) : play(request);
  } catch (error) {
    answer = {error: String(error)};
  }
  console.log(JSON.stringify(answer));
});
