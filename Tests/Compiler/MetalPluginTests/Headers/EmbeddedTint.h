#define EMBEDDED_TINT half3(0.25, 0.5, 1)
