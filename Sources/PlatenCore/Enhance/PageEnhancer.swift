/// The enhance stage.
package protocol PageEnhancer {
    /// `engine` is asked to read a few lines, to tell which way up the page is.
    func prepare(_ scan: Raster, settings: Pipeline.Enhance, engine: any TextEngine) throws -> EnhancedPage

    func glyphs(in scan: Raster) throws -> Glyphs

    func flattened(_ photo: Raster, sheet: Quadrilateral) throws -> Raster

    func scaled(_ image: Raster, by factor: Double) throws -> Raster

    /// The page's image less its rules and boxes, with the letters that touch them kept.
    func withoutRules(_ page: EnhancedPage) throws -> Raster
}
