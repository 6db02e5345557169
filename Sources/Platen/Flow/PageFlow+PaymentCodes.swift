import PlatenEnhance
import PlatenExtraction
import PlatenModel

/// Where the pipeline asks for no barcodes, invoices are still searched for a payment code.
extension PageFlow {
    /// The barcodes on a page that has been read.
    static func barcodes(on page: Page, in scan: Raster, by pipeline: Pipeline) throws -> [Barcode] {
        if pipeline.readsBarcodes { return try BarcodeFinder.barcodes(in: scan, on: page) }
        guard page.mayHavePaymentCode else { return [] }
        return try BarcodeFinder.qrCodes(in: scan, on: page).filter(\.isPaymentCode)
    }

    /// The payment codes on a page that needed no reading. It is rendered only if it draws what may be one.
    static func paymentCodes(on page: Page, drawing artwork: PageArtwork, render: () throws -> Scan) throws -> [Barcode]
    {
        guard artwork.mayShowQRCode(dpi: page.dpi), page.mayHavePaymentCode else { return [] }
        return try barcodes(ofExisting: page, in: render()).filter(\.isPaymentCode)
    }
}
