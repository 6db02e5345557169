import PlatenImaging
import Testing

@Suite struct RatioTests {
    @Test func aShareIsRoundedTowardsZero() {
        #expect(Ratio(2, 5).of(12) == 4)
        #expect(Ratio(2, 5).of(-12) == -4)
    }

    @Test(arguments: 3...5, 9...11) func comparisonsAreExact(value: Int, whole: Int) {
        let share = Ratio(2, 5) * whole
        #expect((value < share) == (5 * value < 2 * whole))
        #expect((value <= share) == (5 * value <= 2 * whole))
        #expect((value > share) == (5 * value > 2 * whole))
        #expect((value >= share) == (5 * value >= 2 * whole))
    }
}
