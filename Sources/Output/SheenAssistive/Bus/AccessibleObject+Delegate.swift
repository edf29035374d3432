internal import CAccessibleObject
import SheenViews

extension AccessibleObject {
    /// Returns whether the program is now on the bus, with this object as its root.
    func becomeRoot() -> Bool {
        guard let handle else { return false }
        return sheen_accessibility_start(handle, makeDelegate())
    }
}

private func asking<Answer>(_ owner: UnsafeMutableRawPointer, _ question: @MainActor (AccessibleObject) -> Answer)
    -> Answer
{
    let object = Unmanaged<AccessibleObject>.fromOpaque(owner).takeUnretainedValue()
    return MainThread.assume { question(object) }
}

private func makeDelegate() -> SheenAccessibleDelegate {
    SheenAccessibleDelegate(
        child_count: { owner in asking(owner) { Int32(clamping: $0.childCount) } },
        child: { owner, index in asking(owner) { $0.child(at: Int(index))?.handle } },
        index_in_parent: { owner in asking(owner) { Int32(clamping: $0.indexInParent) } },
        related: { owner, relation, index in
            let name = String(cString: relation)
            return asking(owner) { $0.related(by: name).dropFirst(max(Int(index), 0)).first?.handle }
        },
        child_at: { owner, x, y, isOnScreen in asking(owner) { $0.child(at: $0.point(x, y, isOnScreen))?.handle } },
        bounds: { owner, offset, isOnScreen in
            asking(owner) { object in
                let rect: CGRect? = object.bounds(ofCharacterAt: offset < 0 ? nil : Int(offset))
                return SheenRect(rect?.applying(object.transform(toScreen: isOnScreen)))
            }
        },
        offset_at: { owner, x, y, isOnScreen in
            asking(owner) { Int32(clamping: $0.offset(at: $0.point(x, y, isOnScreen)) ?? -1) }
        },
        unit_at: { owner, offset, unit in
            let kind: TextUnit = [.character, .word, .line, .paragraph][Int(unit.rawValue)]
            let range: Range<Int> = asking(owner) { $0.unit(kind, at: Int(offset)) }
            return SheenSpan(start: Int32(clamping: range.lowerBound), end: Int32(clamping: range.upperBound))
        },
        perform: { owner, request in
            let request = AccessibleRequest(request)
            return asking(owner) { $0.perform(request) }
        },
        listening_did_change: { isListening in
            MainThread.assume { AccessibleApplication.shared?.isListening = isListening }
        })
}

extension AccessibleObject {
    fileprivate func transform(toScreen: Bool) -> CGAffineTransform {
        guard let (origin, scale) = window?.host?.placement else { return .identity }
        return CGAffineTransform(
            a: scale, b: 0, c: 0, d: scale, tx: toScreen ? origin.x : 0, ty: toScreen ? origin.y : 0)
    }

    fileprivate func point(_ x: Int32, _ y: Int32, _ isOnScreen: Bool) -> CGPoint {
        CGPoint(x: Int(x), y: Int(y)).applying(transform(toScreen: isOnScreen).inverted())
    }
}

extension SheenRect {
    fileprivate init(_ rect: CGRect?) {
        func whole(_ value: CGFloat?) -> Int32 { value.flatMap { Int32(exactly: $0.rounded()) } ?? -1 }
        self.init(x: whole(rect?.minX), y: whole(rect?.minY), width: whole(rect?.width), height: whole(rect?.height))
    }
}

extension AccessibleRequest {
    fileprivate init(_ request: SheenRequest) {
        let span: Range<Int> = Int(request.span.start)..<Int(request.span.end)
        self =
            switch request.verb {
            case .act: .act(span.lowerBound)
            case .chooseChild: .chooseChild(span.lowerBound)
            case .focus: .focus
            case .reveal: .reveal
            case .setValue: .setValue(request.value)
            case .select: .select(span)
            case .replace: .replace(span, with: request.text.map { String(cString: $0) } ?? "")
            case .copy: .clipboard("c", span)
            case .cut: .clipboard("x", span)
            case .paste: .clipboard("v", span)
            }
    }
}
