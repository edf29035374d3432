import Foundation

extension IndexPath {
    /// The path of a table's row.
    public init(row: Int, section: Int) { self.init(indexes: [section, row]) }

    /// The path of a collection's item.
    public init(item: Int, section: Int) { self.init(row: item, section: section) }

    /// Its first index.
    public var section: Int {
        get { self[0] }
        set { self[0] = newValue }
    }

    /// Its second index.
    public var row: Int {
        get { self[1] }
        set { self[1] = newValue }
    }

    /// The same.
    public var item: Int {
        get { row }
        set { row = newValue }
    }
}
