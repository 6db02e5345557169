import PlatenModel
import Testing

@testable import PlatenImaging

@Suite struct PageInkTests {
    private func ink(_ boxes: [Box], white: [Box] = []) -> PageInk {
        var image = Raster(width: 400, height: 300, black: boxes)
        for box in white { image.erase(box) }
        return PageInk(image, letterHeight: 20)
    }

    @Test func anUnderlineIsTakenOffTheLettersThatTouchIt() {
        let letters = letterBoxes(lines: 1, lettersInLine: 12)
        let underline = Box(x: 10, y: 40, width: 300, height: 2)
        let ink = ink(letters + [underline])
        #expect(ink.rules == [underline])
        #expect(ink.marks.map(\.left) == letters.map(\.left))
    }

    @Test func aFrameIsFourRules() {
        let frame = Box(x: 20, y: 20, width: 300, height: 200)
        let ink = ink([frame], white: [frame.expanded(x: -2, y: -2)])
        #expect(ink.rules.map(\.size.longerSide) == [300, 300, 200, 200])
        #expect(ink.marks.isEmpty)
        #expect(ink.panels.isEmpty)
    }

    @Test func aDarkAreaIsAPanelAndNoRule() {
        let panel = Box(x: 50, y: 100, width: 200, height: 60)
        let ink = ink([panel])
        #expect(ink.panels == [panel])
        #expect(ink.rules.isEmpty)
    }

    @Test(arguments: [false, true]) func aSquareIsATickBox(isTicked: Bool) {
        let square = Box(x: 50, y: 50, width: 30, height: 30)
        var image = Raster(width: 200, height: 200, black: [square])
        image.erase(square.expanded(x: -2, y: -2))
        if isTicked { image.erase(square.expanded(x: -11, y: -11), to: 0) }
        let found = PageInk(image, letterHeight: 20).tickBoxes
        #expect(found.map(\.box) == [square])
        #expect(found.map(\.isTicked) == [isTicked])
    }

    @Test func aRingAndABulletAreNoTickBoxes() {
        let size = PixelSize(width: 200, height: 100)
        var image = Raster(size, in: size.box) { x, y in
            (12...15).contains(Point(x: Double(x), y: Double(y)).distance(to: Point(x: 50, y: 50)))
        }
        image.erase(Box(x: 120, y: 35, width: 30, height: 30), to: 0)
        #expect(PageInk(image, letterHeight: 20).tickBoxes.isEmpty)
    }

    @Test func theHalvesOfALetterAreJoinedButNotItsNeighbours() {
        let upper = Box(x: 10, y: 10, width: 12, height: 9)
        let lower = Box(x: 10, y: 21, width: 12, height: 9)
        let beside = Box(x: 24, y: 10, width: 12, height: 20)
        let nextLine = Box(x: 10, y: 38, width: 12, height: 20)
        let joined = FragmentJoiner(letterHeight: 20).join([upper, lower, beside, nextLine])
        #expect(joined == [upper.union(lower), beside, nextLine])
    }
}
