/// Something worked out from one environment, which every view that is in that environment can share.
struct EnvironmentMemo {
    let result: AnyObject
    let keys: EnvironmentKeySet
    /// Each graph numbers the keys in its own way.
    let recorder: ObjectIdentifier
}

extension EnvironmentValues {
    private static let memoLimit: Int = 4

    /// A recent result of `make` in this environment that `isSuitable` accepts, or else a new one. Either way the
    /// caller comes to depend on the keys that `make` reads.
    @MainActor package func remembering(_ make: () -> AnyObject, where isSuitable: (AnyObject) -> Bool) -> AnyObject {
        guard let head, let recorder else { return make() }
        for memo in head.memos where memo.recorder == ObjectIdentifier(recorder) && isSuitable(memo.result) {
            recorder.keys = recorder.keys.union(memo.keys)
            return memo.result
        }
        let (outerKeys, reads) = (exchange(&recorder.keys, with: EnvironmentKeySet()), Signal.readCount)
        let memo = EnvironmentMemo(result: make(), keys: recorder.keys, recorder: ObjectIdentifier(recorder))
        recorder.keys = outerKeys.union(memo.keys)
        // What has read state can change while the environment does not.
        guard Signal.readCount == reads else { return memo.result }
        if head.memos.count == Self.memoLimit { head.memos.removeFirst() }
        head.memos.append(memo)
        return memo.result
    }
}
