import SourceFacts

/// The texts that stand in for those headers of Apple's that plain C uses.
enum AppleHeaders {
    /// Swift's matrices are not C types here, so a C matrix has another name. ``MatrixFields`` joins the two.
    static let matrixPrefix: String = "sheen_matrix_"

    static let foundation: String = """
        #pragma once
        #include <stdbool.h>
        #include <stddef.h>
        #include <stdint.h>
        typedef long NSInteger;
        typedef unsigned long NSUInteger;
        #define NS_ENUM(type, name) enum name : type name; enum __attribute__((enum_extensibility(open))) name : type
        #define NS_CLOSED_ENUM(type, name) \\
            enum name : type name; enum __attribute__((enum_extensibility(closed))) name : type
        #define NS_OPTIONS(type, name) \\
            enum name : type name; enum __attribute__((flag_enum, enum_extensibility(open))) name : type
        #define NS_SWIFT_NAME(name) __attribute__((swift_name(#name)))
        #define FOUNDATION_EXPORT extern
        #define FOUNDATION_EXTERN extern
        #define NS_ASSUME_NONNULL_BEGIN
        #define NS_ASSUME_NONNULL_END

        """

    static var simd: String {
        let scalars: [(name: String, type: String)] = [
            ("float", "float"), ("double", "double"), ("int", "int"), ("uint", "unsigned"), ("short", "short"),
            ("ushort", "unsigned short"), ("char", "signed char"), ("uchar", "unsigned char"),
        ]
        var lines: [String] = ["#pragma once"] + ["math", "stdbool", "stdint"].map { "#include <\($0).h>" }
        lines.append("typedef unsigned uint;")
        for rows in 2...4 {
            for (name, type) in scalars {
                lines += ["simd_", "vector_"].map {
                    "typedef \(type) \($0)\(name)\(rows) __attribute__((ext_vector_type(\(rows))));"
                }
            }
            for name in ["float", "double"] {
                for columns in 2...4 {
                    let shape: String = "\(name)\(columns)x\(rows)"
                    lines.append("typedef struct { simd_\(name)\(rows) columns[\(columns)]; } \(matrixPrefix)\(shape);")
                    lines += ["simd_", "matrix_"].map {
                        "#define \($0)\(shape) __attribute__((swift_private)) \(matrixPrefix)\(shape)"
                    }
                }
            }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    static func targetConditionals(for platform: Platform) -> String {
        let truths: KeyValuePairs<String, Bool> = [
            "MAC": platform != .linux, "IPHONE": platform == .iOS, "IOS": platform == .iOS, "OSX": platform == .macOS,
            "LINUX": platform == .linux, "TV": false, "WATCH": false, "VISION": false, "MACCATALYST": false,
            "SIMULATOR": false,
        ]
        return truths.map { "#undef TARGET_OS_\($0)\n#define TARGET_OS_\($0) \($1 ? 1 : 0)\n" }.joined()
    }
}
