import Combine
import Foundation
import Testing

private class Base: ObservableObject {
    @Published var count: Int = 0
}

private final class Model: Base {
    @Published var name: String?
}

struct SubjectTests {
    @Test func withoutDemandPassthroughDropsAndCurrentValueKeepsTheLatest() {
        let (passing, holding) = (PassthroughSubject<Int, Never>(), CurrentValueSubject<Int, Never>(0))
        let probes = [Probe(passing, demand: .max(1)), Probe(holding, demand: .max(1))]
        for value in 1...3 {
            passing.send(value)
            holding.send(value)
        }
        for probe in probes { probe.subscription?.request(.max(5)) }
        #expect(probes.map(\.values) == [[1], [0, 3]])
    }

    @Test func lateSubscribersGetTheCompletion() {
        let subject = CurrentValueSubject<Int, Fault>(1)
        subject.send(completion: .failure(.broken))
        let probe = Probe(subject)
        #expect(probe.values.isEmpty)
        #expect(probe.completion == .failure(.broken))
    }

    @Test func publishedSendsBeforeItStores() {
        let model = Model()
        var seen: [String] = []
        var tokens: Set<AnyCancellable> = []
        model.objectWillChange.sink { seen.append("will \(model.count)") }.store(in: &tokens)
        model.$count.sink { seen.append("\(model.count) to \($0)") }.store(in: &tokens)
        model.count = 5
        model.name = "a"
        tokens.removeAll()
        model.count = 6
        #expect(seen == ["0 to 0", "will 0", "0 to 5", "will 5"])
    }

    @Test func assignLastsAsLongAsTheProperty() {
        var isCancelled = false
        let source = PassthroughSubject<Int, Never>()
        do {
            let model = Model()
            let changes = Probe(model.objectWillChange)
            source.handleEvents(receiveCancel: { isCancelled = true }).assign(to: &model.$count)
            source.send(4)
            #expect(model.count == 4)
            #expect(changes.values.count == 1)
        }
        #expect(isCancelled)
    }

    @Test func aFinishedAssignmentIsForgotten() {
        let (model, source) = (Model(), PassthroughSubject<Int, Never>())
        for value in 1...3 { Just(value).assign(to: &model.$count) }
        source.assign(to: &model.$count)
        #expect(model.count == 3 && model.$count.assignmentCount == 1)
        source.send(completion: .finished)
        #expect(model.$count.assignmentCount == 0)
    }

    @Test func aNewObjectNeverInheritsSubscribers() {
        let probes = (0..<200).map { _ in
            let model = Model()
            let probe = Probe(model.objectWillChange)
            model.count = 1
            return probe
        }
        #expect(probes.allSatisfy { $0.values.count == 1 })
    }

    @Test func aSinkMayFeedItsOwnSubject() {
        let subject = PassthroughSubject<Int, Never>()
        var seen: [Int] = []
        let token = subject.scan(0, +).sink {
            seen.append($0)
            if $0 < 3 { subject.send(1) }
        }
        subject.send(1)
        token.cancel()
        #expect(seen == [1, 2, 3])
    }

    @Test func sendsFromManyThreadsAllArrive() {
        nonisolated(unsafe) let subjects = (0..<4).map { _ in PassthroughSubject<Int, Never>() }
        let probe = Probe(Publishers.MergeMany(subjects).scan(0, +))
        DispatchQueue.concurrentPerform(iterations: 8) { index in
            for _ in 0..<500 { subjects[index % 4].send(1) }
        }
        #expect(probe.values == Array(1...4000))
    }

    @Test func futureRunsOnceAndKeepsItsFirstResult() async {
        let future = Future<Int, Never> { promise in
            promise(.success(1))
            promise(.success(2))
        }
        #expect(Probe(future).values == [1])
        #expect(await future.value == 1)
    }

    @Test func notificationsStopOnCancelling() {
        let (center, name) = (NotificationCenter(), Notification.Name("ping"))
        let probe = Probe(center.publisher(for: name))
        center.post(name: name, object: nil)
        probe.subscription?.cancel()
        center.post(name: name, object: nil)
        #expect(probe.values.count == 1)
    }
}
