import Testing

@testable import PlatenCore

/// Stages that record what is asked of them. The page has a doubtful line, and below it one that layout misses.
private final class ScriptedStages: TextEngine, PageEnhancer {
    let name = "scripted"
    private(set) var calls: [String] = []

    func read(_ image: Raster, as layout: TextLayout) -> [Line] {
        calls.append("\(layout)")
        let word =
            switch layout {
            case .line where image.size.width > 200: Word("read again", box: image.size.box, confidence: 0.95)
            case .line: Word("missed", box: image.size.box, confidence: 0.9)
            default: Word("\(layout)", box: Box(left: 0, top: 0, right: 300, bottom: 20), confidence: 0.5)
            }
        return [Line(words: [word])!]
    }

    func prepare(_ scan: Raster, settings: Pipeline.Enhance, engine: any TextEngine) -> PreparedPage {
        let glyphs = [0, 100].flatMap { top in
            (0..<4).map { Box(left: $0 * 20, top: top, right: $0 * 20 + 15, bottom: top + 20) }
        }
        return PreparedPage(image: scan, correction: Correction(size: scan.size), glyphs: Glyphs(glyphs), rules: [])
    }

    func scaled(_ image: Raster, by factor: Double) -> Raster { Raster(white: image.size.scaled(by: factor)) }

    func withoutRules(_ page: PreparedPage) -> Raster {
        calls.append("erase rules")
        return page.image
    }
}

@Suite struct StrategyTests {
    private func read(_ pipeline: Pipeline) throws -> (page: Page, calls: [String]) {
        let stages = ScriptedStages()
        var times = StageTimes()
        let scan = Scan(image: Raster(white: PixelSize(width: 400, height: 300)), dpi: 300)
        let page = try PageReader(pipeline: pipeline, enhancer: stages, engine: stages).read(
            scan, number: 1, times: &times
        ).page
        return (page, stages.calls)
    }

    @Test(arguments: [
        (Strategy.fast, ["page"], ["page"]),
        (.balanced, ["page", "line"], ["page", "missed"]),
        (.accurate, ["page", "line", "line"], ["read again", "missed"]),
        (.formOptimized, ["page", "erase rules", "scattered", "line"], ["scattered", "missed"]),
        (.structured, ["block"], ["block"]),
        (.contact, ["page", "scattered", "line"], ["read again"]),
    ])
    func eachStrategyReadsInItsOwnWay(strategy: Strategy, calls: [String], lines: [String]) throws {
        var pipeline = Pipeline()
        pipeline.recognize.strategy = strategy
        let result = try read(pipeline)
        #expect(result.calls == calls)
        #expect(result.page.lines.map(\.text) == lines)
    }

    @Test(
        arguments: zip(
            DocumentType.allCases, [Strategy.accurate, .formOptimized, .structured, .contact, .structured, .balanced]))
    func theTypeSelectsTheStrategy(type: DocumentType, strategy: Strategy) throws {
        var pipeline = Pipeline()
        pipeline.classify.type = type
        #expect(try read(pipeline).page.strategy == strategy)
    }

    @Test func pagesThatDisagreeMakeAMixedDocument() {
        #expect(DocumentType(pages: [.text, .receipt]) == .mixed)
        #expect(DocumentType(pages: [.text, .mixed]) == .text)
    }
}
