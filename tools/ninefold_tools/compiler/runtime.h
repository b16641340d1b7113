/* What every translated kernel needs. It uses no library and no absolute address. */

enum { OVERFLOWED = -1, FINISHED, PAUSED };

typedef struct {
    int arguments[MOST_ARGUMENTS];
    int resume_at; /* a label, or 0 if no job is under way */
    char *top;     /* the frame of the function that paused */
    Kernel kernel;
    int stack[1280];
} Memory;

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
static inline int abs(int a) { return a < 0 ? -a : a; }

/* Long division, since the Pico's processor has none. */
static unsigned divide(unsigned rest, unsigned divisor) {
    unsigned quotient = 0, bit = 1;
    for (; divisor && divisor <= rest >> 1; divisor <<= 1) bit <<= 1;
    for (; bit; bit >>= 1, divisor >>= 1) {
        if (rest >= divisor) {
            rest -= divisor;
            quotient |= bit;
        }
    }
    return quotient;
}

/* Python's // and %, which round down. C's round towards zero. */
static inline int floor_divide(int a, int b) {
    if (a == 0 || (a < 0) == (b < 0)) return divide(abs(a), abs(b));
    return ~divide((unsigned)abs(a) - 1, abs(b));
}
static inline int modulo(int a, int b) { return a - floor_divide(a, b) * b; }

/* Functions that pause. `back` is the label after the call, or 0 in a job's first frame. */
#define FRAME(function) ((function##_frame *)top)

#define START(function, label, ...)                                  \
    function##_fill((function##_frame *)memory->stack, __VA_ARGS__); \
    memory->stack[0] = 0;                                            \
    memory->top = (char *)memory->stack;                             \
    memory->resume_at = label

#define CALL(caller, callee, label, ...)                                             \
    if ((char *)((callee##_frame *)(FRAME(caller) + 1) + 1) > (char *)(memory + 1)) \
        return OVERFLOWED;                                                           \
    callee##_fill((callee##_frame *)(FRAME(caller) + 1) __VA_OPT__(,) __VA_ARGS__);  \
    top += sizeof(caller##_frame);                                                   \
    FRAME(callee)->back = label;                                                     \
    goto callee##_start;                                                             \
    at_##label : top -= sizeof(caller##_frame)

#define RETURN(function, value) \
    result = value;             \
    goto function##_return

#define PAUSE(label)           \
    memory->resume_at = label; \
    memory->top = top;         \
    return PAUSED;             \
    at_##label:

/* Where a part of the kernel lies in its memory. Its size is left in the first argument. */
#define PLACE(part) (arguments[0] = sizeof(part), (char *)&(part) - (char *)memory)

static int resume(Memory *memory);
static int call_export(Memory *memory, int number);

#ifdef __wasm__
static Memory own_memory;
__attribute__((export_name("place"))) Memory *place(void) { return &own_memory; }
__attribute__((export_name("entry")))
#else
__attribute__((section(".entry")))
#endif
int entry(Memory *memory, int number) {
    if (number == 0) { /* Clear the memory, if it has room, and say how much that takes. */
        if ((int)sizeof *memory <= memory->arguments[0])
            for (int *word = (int *)memory; word < (int *)(memory + 1); word++) *word = 0;
        return sizeof *memory;
    }
    return number == 1 ? resume(memory) : call_export(memory, number);
}
