// Foundation's own function reads no `.xcstrings` files. These spellings are chosen over it because they have no default
// arguments; one with its very signature would be ambiguous in a file that also imports Foundation.

/// Looks up a translation.
public func NSLocalizedString(_ key: String, comment: String) -> String { translation(of: key) }

/// Looks up a translation in a bundle.
public func NSLocalizedString(_ key: String, bundle: Bundle, comment: String) -> String {
    translation(of: key, bundle: bundle)
}

/// Looks up a translation in a table.
public func NSLocalizedString(_ key: String, tableName: String?, comment: String) -> String {
    translation(of: key, table: tableName)
}

/// Looks up a translation in a table of a bundle.
public func NSLocalizedString(_ key: String, tableName: String?, bundle: Bundle, comment: String) -> String {
    translation(of: key, table: tableName, bundle: bundle)
}

/// Looks up a translation, and gives `value` when there is none.
public func NSLocalizedString(_ key: String, value: String, comment: String) -> String {
    translation(of: key, fallback: value)
}

/// Looks up a translation in a bundle, and gives `value` when there is none.
public func NSLocalizedString(_ key: String, bundle: Bundle, value: String, comment: String) -> String {
    translation(of: key, bundle: bundle, fallback: value)
}

/// Looks up a translation in a table, and gives `value` when there is none.
public func NSLocalizedString(_ key: String, tableName: String?, value: String, comment: String) -> String {
    translation(of: key, table: tableName, fallback: value)
}

private func translation(of key: String, table: String? = nil, bundle: Bundle? = nil, fallback: String = "") -> String {
    guard let found = StringTable.named(table, in: bundle).translation(for: key) else {
        return fallback.isEmpty ? key : fallback
    }
    return found.hasPlurals ? PluralFormats.string(for: found) : found.format(for: [])
}
