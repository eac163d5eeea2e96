// What the bridge calls inside the simulation. bridge/snapshot.py reads what `snapshot` gives.
/* global Engine, AIInterface, QueryPlayerIDInterface, g_Commands, SYSTEM_ENTITY, IID_Foundation, IID_Garrisonable,
   IID_Health, IID_Identity, IID_PlayerManager, IID_Position, IID_RangeManager, IID_StatisticsTracker,
   IID_TemplateManager, IID_Timer, IID_UnitMotion */

var EntenteBridge = {
  requests: [],

  // Call once the match has begun.
  attach() {
    // Bots ask each other through commands that leave no trace in the game's state.
    for (const type of ["diplomacy-request", "tribute-request"]) {
      const carryOut = g_Commands[type];
      g_Commands[type] = (player, command, data) => {
        if (command.player !== player) {
          this.requests.push({
            asker: player,
            asked: command.player,
            stance: command.to || "",
            good: command.resourceType || "",
            amount: command.resourceWanted || 0,
          });
        }
        carryOut(player, command, data);
      };
    }
    // The reply to each step would otherwise be the whole map. The bots have already had their copy.
    AIInterface.prototype.GetFullRepresentation = () => ({});
    return true;
  },

  snapshot() {
    const count = Engine.QueryInterface(SYSTEM_ENTITY, IID_PlayerManager).GetNumPlayers();
    const ranges = Engine.QueryInterface(SYSTEM_ENTITY, IID_RangeManager);
    const players = [];
    const entities = [];
    for (let number = 1; number < count; ++number) {
      players.push(this.describePlayer(number));
      for (const id of ranges.GetEntitiesByPlayer(number)) {
        const entity = this.describeEntity(id, number);
        if (entity) {
          entities.push(entity);
        }
      }
    }
    const second = Math.round(Engine.QueryInterface(SYSTEM_ENTITY, IID_Timer).GetTime() / 1000);
    return { second, players, entities, requests: this.requests.splice(0) };
  },

  describePlayer(number) {
    const player = QueryPlayerIDInterface(number);
    const tally = QueryPlayerIDInterface(number, IID_StatisticsTracker);
    const goods = {};
    let gathered = 0;
    for (const [good, amount] of Object.entries(player.GetResourceCounts())) {
      goods[good] = Math.floor(amount);
      gathered += tally.resourcesGathered[good];
    }
    return {
      number,
      state: player.GetState(),
      population: player.GetPopulationCount(),
      population_cap: player.GetMaxPopulation(),
      goods,
      stances: player.GetDiplomacy().map((stance) => ["enemy", "neutral", "ally"][Math.sign(stance) + 1]),
      gathered: Math.floor(gathered),
      tribute_sent: tally.tributesSent,
      tribute_received: tally.tributesReceived,
      kills: tally.enemyUnitsKilled.total,
    };
  },

  // Null for what is neither a person, a machine nor a finished building.
  describeEntity(id, owner) {
    const identity = Engine.QueryInterface(id, IID_Identity);
    if (!identity || identity.HasClass("Animal") || Engine.QueryInterface(id, IID_Foundation)) {
      return null;
    }
    const kind = ["CivCentre", "Structure", "Champion", "Hero", "Siege", "Warship", "Soldier", "Unit"].find((name) =>
      identity.HasClass(name),
    );
    const garrisonable = Engine.QueryInterface(id, IID_Garrisonable);
    const inside = garrisonable ? garrisonable.HolderID() : 0;
    const position = Engine.QueryInterface(inside || id, IID_Position);
    if (!kind || !position || !position.IsInWorld()) {
      return null;
    }
    const at = position.GetPosition2D();
    const templates = Engine.QueryInterface(SYSTEM_ENTITY, IID_TemplateManager);
    const influence = templates.GetTemplate(templates.GetCurrentTemplateName(id)).TerritoryInfluence;
    return {
      id,
      owner,
      kind,
      x: Math.round(at.x),
      y: Math.round(at.y),
      is_root: Boolean(influence && influence.Root === "true"),
      is_mobile: Boolean(Engine.QueryInterface(id, IID_UnitMotion)),
      inside,
    };
  },

  kill(ids) {
    for (const id of ids) {
      Engine.QueryInterface(id, IID_Health).Kill();
    }
    return true;
  },
};

Engine.RegisterGlobal("EntenteBridge", EntenteBridge);
