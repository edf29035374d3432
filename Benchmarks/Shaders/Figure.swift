import Foundation

/// One result.
struct Figure: Encodable {
    var name: String
    var value: Double
    var unit: String
    var device: String

    static func report(_ name: String, _ value: Double, _ unit: String, on device: String) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        let figure = Figure(name: name, value: (value * 1e4).rounded() / 1e4, unit: unit, device: device)
        try FileHandle.standardOutput.write(contentsOf: encoder.encode(figure) + "\n".utf8)
    }
}

func milliseconds(for work: () throws -> Void) rethrows -> Double {
    try ContinuousClock().measure(work) / .milliseconds(1)
}

extension [Double] {
    var median: Double { isEmpty ? .nan : sorted()[count / 2] }
}
