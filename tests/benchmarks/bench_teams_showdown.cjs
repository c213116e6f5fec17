// The peer for bench_teams.py: Pokémon Showdown's simulator plays teams with no streams and no log reader.
// Usage: node bench_teams_showdown.cjs BATTLES < PAIRS.json, with @pkmn/sim on NODE_PATH. Prints turns and CPU seconds.
const { Battle } = require("@pkmn/sim");

function choose(battle, side) {
  const request = side.activeRequest;
  if (!request || request.wait) return "";
  const moves = request.active?.[0].moves.flatMap((move, n) => (move.disabled ? [] : [`move ${n + 1}`])) ?? [];
  const bench = side.pokemon.flatMap((each, n) => (n && each.hp ? [`switch ${n + 1}`] : []));
  const choices = moves.length ? moves : bench;
  return choices[battle.random(choices.length)];
}

let turns = 0;
for (const [home, away] of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
  for (let number = 0; number < Number(process.argv[2]); number++) {
    const battle = new Battle({ formatid: "gen4customgame", seed: [1, 2, 3, number] });
    battle.setPlayer("p1", { name: "Home", team: structuredClone(home) });
    battle.setPlayer("p2", { name: "Away", team: structuredClone(away) });
    while (!battle.ended && battle.turn < 200) {
      const choices = battle.sides.map((side) => choose(battle, side));
      battle.sides.forEach((side, n) => choices[n] && (side.choose(choices[n]) || side.choose("default")));
      battle.commitChoices();
    }
    turns += battle.turn;
    battle.destroy();
  }
}
const { user, system } = process.cpuUsage();
console.log(turns, (user + system) / 1e6);
