import PlatenInterop
import PlatenModel
import Testing

@Suite struct DatabaseTests {
    private let database: Database

    init() throws {
        database = try Database(Database.inMemory)
        try database.execute("CREATE TABLE files (number, name, path)")
    }

    @Test func valuesComeBackByTheirColumnsNames() throws {
        try database.run("INSERT INTO files VALUES (?, ?, ?)", .integer(7), .text("é"), .blob([0x61, 0xFF]))
        let row = try #require(database.run("SELECT * FROM files").first)
        #expect(row.integer("number") == 7)
        #expect(row.text("name") == "é")
        #expect(row.path("path")?.bytes == [0x61, 0xFF])
        #expect(row.text("number") == nil)
    }

    @Test func aTransactionThatThrowsIsUndone() throws {
        #expect(throws: CancellationError.self) {
            try database.transaction {
                try database.run("INSERT INTO files (number) VALUES (1)")
                throw CancellationError()
            }
        }
        #expect(try database.run("SELECT * FROM files").isEmpty)
    }

    @Test func aFaultyStatementIsNoDamage() {
        let failure = #expect(throws: Database.Failure.self) { try database.execute("SELECT * FROM nothing") }
        #expect(failure?.isDamage == false)
    }
}
