import SwiftUI
import Testing

private final class Counter: ObservableObject {
    @Published var count = 0
}

struct ImportTests {
    @Test func observableObjectsNeedNoImportOfCombine() {
        let (counter, changes) = (Counter(), Counter())
        let subscription = counter.objectWillChange.sink { changes.count += 1 }
        counter.count = 5
        subscription.cancel()
        #expect(changes.count == 1)
    }
}
