// Sound effects. No call here waits for the audio device, and without one all are silent.
#pragma once

typedef enum {
    // The first six are in the order of Move.
    SOUND_ATTACK,
    SOUND_GUARD,
    SOUND_COUNTER,
    SOUND_BUFF,
    SOUND_RECOVERY,
    SOUND_RUN,
    SOUND_HIT,
    SOUND_BIG_HIT,
    SOUND_BLOCK,
    SOUND_FLIP,
    SOUND_CLICK,
    SOUND_WIN,
    SOUND_LOSE,
    SOUND_DRAW,
    SOUND_APPLE,
    SOUND_SCORE,
    SOUND_CAUGHT,
    SOUND_BUMP,
    SOUND_TICK,
    SOUND_COUNT
} Sound;

typedef struct Sounds Sounds;

// SDL's audio starts on another thread, at the first sound: start SDL's other parts before that.
Sounds *sounds_open(void);
// Call before SDL_Quit.
void sounds_close(Sounds *sounds);

void sounds_play(Sounds *sounds, Sound sound, int volume_percent);

// Lets the device close soon after the last sound ends, as mixing silence costs processor time.
// The next sound opens it again.
void sounds_rest(Sounds *sounds);
