// Petra without its diplomacy, and with a way to make it stand aside.
/* global Engine, PETRA, PlayerID */
Engine.IncludeModule("petra");

var ENTENTE = {};

ENTENTE.Bot = function (settings) {
  PETRA.PetraBot.call(this, settings);
  this.standsAside = false;
};

ENTENTE.Bot.prototype = Object.create(PETRA.PetraBot.prototype);

ENTENTE.Bot.prototype.CustomInit = function (gameState) {
  PETRA.PetraBot.prototype.CustomInit.call(this, gameState);
  this.HQ.diplomacyManager.update = () => {};
};

ENTENTE.Bot.prototype.OnUpdate = function (sharedScript) {
  // Bots can be reached only through the game's events, so the bridge sends a request to the bot's own player.
  for (const request of this.events.DiplomacyRequest) {
    if (request.player === PlayerID && "standAside" in request) {
      this.standsAside = request.standAside;
    }
  }
  if (!this.standsAside) {
    PETRA.PetraBot.prototype.OnUpdate.call(this, sharedScript);
    return;
  }
  // A running Petra would override every order of an emergency. It catches up on these afterwards.
  for (const [type, events] of Object.entries(this.events)) {
    if (type !== "AIMetadata") {
      this.savedEvents[type] = (this.savedEvents[type] || []).concat(events);
    }
  }
};
