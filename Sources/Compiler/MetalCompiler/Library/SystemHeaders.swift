/// The macros of Apple's headers. Their declarations come from ``StandardLibrary``, when a name is first used.
enum SystemHeaders {
    static let predefined: String = """
        #define __METAL__ 1
        #define __METAL_VERSION__ 310
        #define __METAL_MACOS__ 1
        #define __APPLE__ 1
        #define __clang__ 1
        #define __cplusplus 201402L
        #define __has_feature(name) 0
        #define __has_extension(name) 0
        #define __has_attribute(name) 0
        #define __has_cpp_attribute(name) 0
        #define __has_builtin(name) 0
        #define __builtin_expect(value, expected) (value)
        #define __FLT_MAX__ 0x1.fffffep127f
        #define __FLT_MIN__ 0x1p-126f
        #define __FLT_EPSILON__ 0x1p-23f
        #define __INT_MAX__ 2147483647
        #define __inline inline
        #define __inline__ inline
        #define __restrict
        #define __restrict__
        #define _Pragma(text)
        #define and &&
        #define or ||
        #define not !
        #define xor ^
        #define not_eq !=
        #define bitand &
        #define bitor |
        #define compl ~

        """

    static func source(of name: String) -> String? {
        // Apple's file systems ignore case.
        let header = name.lowercased()
        if header.hasPrefix("simd/") || ["stdint.h", "stdbool.h", "stddef.h"].contains(header) {
            return standardMacros
        }
        if header.hasPrefix("metal_"), !header.contains(".") { return standardMacros }
        if header == "swiftui/swiftui_metal.h" || header == "swiftui/swiftui.h" { return standardMacros }
        return header == "targetconditionals.h" ? targetConditionals : nil
    }

    static func unsupportedFramework(of header: String) -> String? {
        ["SceneKit", "RealityKit", "CoreImage"].first { header.hasPrefix($0 + "/") }
    }

    private static let targetConditionals: String =
        definitions(["TARGET_OS_MAC", "TARGET_OS_OSX"].map { ($0, "1") })
        + definitions(
            ["IPHONE", "IOS", "TV", "WATCH", "VISION", "MACCATALYST", "SIMULATOR"].map { ("TARGET_OS_" + $0, "0") })

    private static let standardMacros: String = {
        let numbers: [(String, String)] = [
            ("E", "2.718281828459045"), ("LOG2E", "1.4426950408889634"), ("LOG10E", "0.4342944819032518"),
            ("LN2", "0.6931471805599453"), ("LN10", "2.302585092994046"), ("PI", "3.141592653589793"),
            ("PI_2", "1.5707963267948966"), ("PI_4", "0.7853981633974483"), ("1_PI", "0.3183098861837907"),
            ("2_PI", "0.6366197723675814"), ("2_SQRTPI", "1.1283791670955126"), ("SQRT2", "1.4142135623730951"),
            ("SQRT1_2", "0.7071067811865476"),
        ]
        let others: [(String, String)] = [
            ("METAL_FUNC", "inline"), ("METAL_INTERNAL", "inline"), ("NULL", "nullptr"),
            ("assert(condition)", "((void)0)"),
            ("INFINITY", "(1.0f / 0.0f)"), ("NAN", "(0.0f / 0.0f)"), ("HUGE_VALF", "INFINITY"),
            ("HUGE_VALH", "half(INFINITY)"), ("MAXFLOAT", "FLT_MAX"), ("MAXHALF", "HALF_MAX"),
            ("FLT_MAX", "__FLT_MAX__"), ("FLT_MIN", "__FLT_MIN__"), ("FLT_EPSILON", "__FLT_EPSILON__"),
            ("FLT_DIG", "6"), ("FLT_MANT_DIG", "24"), ("FLT_RADIX", "2"), ("FLT_MAX_EXP", "128"),
            ("FLT_MIN_EXP", "(-125)"), ("HALF_MAX", "65504.0h"), ("HALF_MIN", "0x1p-14h"), ("HALF_EPSILON", "0x1p-10h"),
            ("CHAR_BIT", "8"), ("CHAR_MAX", "127"), ("CHAR_MIN", "(-128)"), ("SCHAR_MAX", "127"),
            ("SCHAR_MIN", "(-128)"), ("UCHAR_MAX", "255"), ("SHRT_MAX", "32767"), ("SHRT_MIN", "(-32768)"),
            ("USHRT_MAX", "65535"), ("INT_MAX", "2147483647"), ("INT_MIN", "(-2147483647 - 1)"),
            ("UINT_MAX", "4294967295u"), ("LONG_MAX", "9223372036854775807L"), ("LONG_MIN", "(-LONG_MAX - 1)"),
            ("ULONG_MAX", "18446744073709551615UL"), ("INT8_MAX", "CHAR_MAX"), ("UINT8_MAX", "UCHAR_MAX"),
            ("INT16_MAX", "SHRT_MAX"), ("UINT16_MAX", "USHRT_MAX"), ("INT32_MAX", "INT_MAX"), ("INT32_MIN", "INT_MIN"),
            ("UINT32_MAX", "UINT_MAX"), ("INT64_MAX", "LONG_MAX"), ("UINT64_MAX", "ULONG_MAX"),
            ("ATOMIC_VAR_INIT(value)", "(value)"),
        ]
        let typed = numbers.flatMap { [("M_\($0.0)_F", $0.1 + "f"), ("M_\($0.0)_H", $0.1 + "h")] }
        return definitions(typed + others)
    }()

    private static func definitions(_ macros: [(String, String)]) -> String {
        macros.map { "#define \($0.0) \($0.1)\n" }.joined()
    }
}
