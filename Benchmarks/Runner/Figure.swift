import Foundation

/// One measured value.
struct Figure: Codable {
    var name: String
    var value: Double
    var unit: String
}

extension Figure {
    init(_ name: String, medianOf values: [Double], unit: String) {
        self.init(name: name, value: values.sorted()[values.count / 2], unit: unit)
    }
}

/// The figures of one run, and what they were taken on.
struct Results: Codable {
    var device: String
    var processor: String
    var figures: [Figure] = []

    var table: String {
        let width: Int = figures.map(\.name.count).max() ?? 0
        let rows: [String] = figures.map {
            $0.name.padding(toLength: width, withPad: " ", startingAt: 0) + String(format: " %10.3f ", $0.value)
                + $0.unit
        }
        return (["\(device) on \(processor)"] + rows).joined(separator: "\n")
    }
}
