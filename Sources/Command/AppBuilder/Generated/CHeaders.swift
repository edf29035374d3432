/// Stands in for the headers of Apple's that the C shared by an app and its shaders includes.
enum CHeaders {
    /// Swift's matrices are not C types here, so a C matrix has another name. ``MatrixFields`` joins the two.
    static let matrixPrefix: String = "sheen_matrix_"

    private static let foundation: String = """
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
        #define NS_ASSUME_NONNULL_BEGIN
        #define NS_ASSUME_NONNULL_END

        """

    private static var simd: String {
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

    /// Clang's flags for the module's headers. The stand-ins are written below `folder`.
    static func searchFlags(for module: Module, shimsIn folder: String) throws -> [String] {
        guard module.bridgingHeader != nil || module.includeFolder != nil || !module.cSources.isEmpty else { return [] }
        let shims: String = folder + "/include"
        try write(foundation, to: shims + "/Foundation/Foundation.h")
        for name in ["simd", "types", "vector_types", "matrix_types"] {
            try write(name == "simd" ? simd : "#include \"simd.h\"\n", to: "\(shims)/simd/\(name).h")
        }
        return ["-Wno-elaborated-enum-base", "-I" + shims] + (module.includeFolder.map { ["-I" + $0] } ?? [])
            + module.headerFolders.map { "-iquote" + $0 }
    }

    /// The path of a C target's own module map, or else of one that takes in all its public headers.
    static func moduleMap(for name: String, headersIn folder: String, writingTo work: String) throws -> String {
        let own: String = folder + "/module.modulemap"
        let text: String = "module \(name) {\n    umbrella \(String(reflecting: folder))\n    export *\n}\n"
        return own.exists ? own : try write(text, to: work + "/module.modulemap")
    }
}
