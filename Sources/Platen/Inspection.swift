import PlatenCore
import PlatenNative
import PlatenSystem

/// Reads a file in this process, and draws a proof sheet of what each stage did to each page.
package func inspect(_ input: FilePath, pipeline: Pipeline, proof: FilePath) throws {
    guard (try? input.status())?.isFile == true else {
        throw PlatenError(.usage, path: input, "there is no such file", remedy: "check its name")
    }
    guard input.resolved != proof.resolved else {
        throw PlatenError(
            .usage, path: proof, "the proof sheet would replace its input", remedy: "give `-o` another name")
    }
    let (scratch, workshop) = (try TemporaryFolder(), Workshop())
    let draft = scratch.path.appending("proof.pdf")
    let sheet = ProofSheet(at: draft, title: input.name.description)
    do {
        let reader = try workshop.reader(for: pipeline)
        for index in try SurveyJob(path: input.resolved, pipeline: pipeline).perform(in: workshop).indices {
            var times = StageTimes()
            let scan = try times.measure(.ingest) {
                try workshop.open(input.resolved, pipeline: pipeline).page(
                    at: index, inColor: true, scratch: scratch.path.appending("page")
                ).scan
            }
            let reading = try reader.read(scan, number: index + 1, times: &times)
            try sheet.add(scan, reading: reading, times: times)
        }
    } catch let error as PlatenError {
        throw error.about(input)
    } catch let failure as StageFailure {
        throw PlatenError(.input, path: input, failure.description, remedy: "open it and save it anew")
    }
    try sheet.finish()
    try proof.folder.makeFolder()
    try draft.move(to: proof, replacing: true)
}
