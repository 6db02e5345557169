import PlatenModel
import PlatenSamples

try SampleSet.write(to: FilePath(CommandLine.arguments.dropFirst().first ?? "samples"))
