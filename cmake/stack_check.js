// Emscripten reads this as it links a game.
#if STACK_SIZE < 1024 * 1024
#error Entente needs a larger stack: link with -sSTACK_SIZE=1MB or more
#endif
