import Platen
import PlatenSystem

@Sendable func showPipelines(_ invocation: Invocation) throws -> ExitStatus {
    let operands = invocation.operands
    switch (operands.first, operands.count) {
    case (nil, _):
        return try say(Help.table(BuiltInPipeline.all.map { ($0.name, $0.summary) }))
    case ("show", 2):
        return try say(Pipeline(loading: operands[1]).yaml.trimmed)
    case ("check", 2):
        for warning in try Pipeline(loading: operands[1]).review(as: operands[1]) {
            try File.standardError.write(Message.warning(warning.text, warning.path).line + "\n")
        }
        return try say("\(operands[1]): valid".printable)
    default:
        throw invocation.misuse("this is not something that can be done with pipelines")
    }
}

@Sendable func runDoctor(_ invocation: Invocation) async throws -> ExitStatus {
    let output = invocation.operands.first ?? invocation.paths(.output).last
    let diagnostics = try await blocking { _ in Diagnostic.all(pipeline: invocation.pipeline, output: output) }
    var status = ExitStatus.success
    for diagnostic in diagnostics {
        switch diagnostic.finding {
        case .success(let finding):
            try say("ok     \(diagnostic.subject): \(finding)".printable)
        case .failure(let error):
            try say("FAULT  \(diagnostic.subject): \(error)".printable)
            status = status == .environment ? status : ExitStatus(error)
        }
    }
    return status
}

@Sendable func printCompletions(_ invocation: Invocation) throws -> ExitStatus {
    guard let shell = Shell(rawValue: invocation.operands[0].description) else {
        throw invocation.misuse("there are no completions for `\(invocation.operands[0])`")
    }
    return try say(shell.completions)
}
