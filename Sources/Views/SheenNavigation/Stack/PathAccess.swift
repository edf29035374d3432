import SheenSupport

/// A stack's way to its path, whatever type the app keeps that in.
@MainActor
struct PathAccess {
    let read: () -> [PathValue]
    let append: (any Hashable) -> Void
    let keepFirst: (Int) -> Void

    init(_ path: Binding<NavigationPath>) {
        read = { path.wrappedValue.values }
        append = { path.wrappedValue.append($0) }
        keepFirst = { count in
            let excess = path.wrappedValue.count - count
            if excess > 0 { path.wrappedValue.removeLast(excess) }
        }
    }

    init<Path: RangeReplaceableCollection>(_ path: Binding<Path>) where Path.Element: Hashable {
        read = { path.wrappedValue.map { PathValue($0) } }
        append = { value in
            guard let element = value as? Path.Element else {
                return Log.warnOnce("a link's \(type(of: value)) does not fit its stack's path of \(Path.Element.self)")
            }
            path.wrappedValue.append(element)
        }
        keepFirst = { count in
            if path.wrappedValue.count > count { path.wrappedValue = Path(path.wrappedValue.prefix(count)) }
        }
    }
}
