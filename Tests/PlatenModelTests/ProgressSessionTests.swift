import Synchronization
import Testing

@testable import PlatenModel

/// A clock that moves only when it is told to.
private final class ManualClock: Sendable {
    private let state = Mutex<(now: Duration, alarms: [(due: Duration, ring: @Sendable () -> Void)])>((.zero, []))

    var clock: ProgressClock {
        ProgressClock {
            self.state.withLock { $0.now }
        } schedule: { delay, ring in
            self.state.withLock { $0.alarms.append(($0.now + delay, ring)) }
        }
    }

    func advance(milliseconds: Int) {
        for _ in 0..<milliseconds {
            let due = state.withLock { state in
                state.now += .milliseconds(1)
                let now = state.now
                defer { state.alarms.removeAll { $0.due <= now } }
                return state.alarms.filter { $0.due <= now }
            }
            for alarm in due { alarm.ring() }
        }
    }
}

@Suite struct ProgressSessionTests {
    /// The states that are sent between the first and the last.
    private func sent(pages: Int = 1, _ script: (ProgressSession, ManualClock) -> Void) async -> [ProgressState] {
        let clock = ManualClock()
        let session = ProgressCenter(clock: clock.clock).createSession(document: "scan.tif", pagesTotal: pages)
        let states = session.states()
        script(session, clock)
        session.complete()
        return Array(await states.reduce(into: []) { $0.append($1) }.dropFirst().dropLast())
    }

    @Test(arguments: [(1, 100), (2, 200)])
    func updatesAreThrottledAndTheLatestWins(pages: Int, interval: Int) async {
        let states = await sent(pages: pages) { session, clock in
            for step in 1...400 {
                session.update(fraction: Double(step) / 500)
                clock.advance(milliseconds: 1)
            }
        }
        let times = Array(stride(from: interval, through: 400, by: interval))
        #expect(states.map(\.elapsed) == times.map { .milliseconds($0) })
        #expect(states.map(\.fraction) == times.map { Double($0) / 500 })
    }

    @Test func aSmallChangeWaitsForASecond() async {
        let states = await sent { session, clock in
            clock.advance(milliseconds: 300)
            session.update(fraction: 0.005)
            clock.advance(milliseconds: 3000)
        }
        #expect(states.map(\.elapsed) == [.seconds(1)])
    }

    @Test func aNewPhaseIsNewsHoweverSmallTheChange() async {
        let states = await sent { session, clock in
            session.update(fraction: 0.001)
            session.update(phase: .analyzing)
            clock.advance(milliseconds: 150)
        }
        #expect(states.map(\.phase) == [.analyzing])
        #expect(states.map(\.elapsed) == [.milliseconds(100)])
    }

    @Test func theFractionIsClampedAndNeverGoesBack() {
        let session = ProgressCenter().createSession()
        let fractions = [-1, 0.5, 0.2, .nan, 7].map { (fraction: Double) in
            session.update(fraction: fraction)
            return session.state.fraction
        }
        #expect(fractions == [0, 0.5, 0.5, 0.5, 1])
    }

    @Test func theTimeLeftFollowsThePace() {
        let clock = ManualClock()
        let session = ProgressCenter(clock: clock.clock).createSession(pagesTotal: 4)
        #expect(session.state.timeLeft == nil)
        clock.advance(milliseconds: 2000)
        session.update(pagesDone: 1)
        #expect(session.state.timeLeft == .seconds(6))
    }

    @Test func theLastStateOfEverySessionArrivesAndIsFinal() async {
        let center = ProgressCenter(clock: ManualClock().clock)
        let states = center.states()
        let sessions = ["a", "b", "c"].map { center.createSession(document: $0) }
        sessions[0].complete()
        sessions[1].fail("torn")
        sessions[2].cancel()
        for session in sessions { session.complete() }
        center.finish()
        let ends = await states.reduce(into: [ProgressState]()) { if $1.status != .running { $0.append($1) } }
        #expect(ends.map(\.status) == [.completed, .failed, .cancelled])
        #expect(ends[1].step == "torn")
    }
}
