import Platen

var pipeline = try Pipeline(loading: "archive")
try pipeline.set("enhance.drop_blank", to: "true")

let progress = ProgressCenter()
let states = progress.states()
let follower = Task {
    for await state in states where state.document == nil {
        print("\(Int(state.fraction * 100))%: \(state.step)")
    }
}

let batch = Batch(inputs: ["scans"], output: .folder("out"), pipeline: pipeline)
let summary = try await batch.run(progress: progress) { event in
    if case .finished(let report) = event { print("\(report.source) is of the type \(report.type)") }
}
progress.finish()
await follower.value
print("\(summary.done) done, \(summary.failed) failed")
