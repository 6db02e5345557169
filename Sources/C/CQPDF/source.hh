// Lets qpdf read and write through the caller's functions, and so through the caller's checks.
#pragma once

#include "bridge.hh"

#include <algorithm>
#include <vector>

#include <qpdf/InputSource.hh>
#include <qpdf/Pipeline.hh>

// Owns a `pdf_source`. qpdf reads a few bytes at a time and seeks back after each token, so a window is kept.
class Source : public InputSource {
  public:
    explicit Source(pdf_source source) : source(source) {}
    Source(Source const &) = delete;
    ~Source() override { source.release(source.context); }

    std::string const &getName() const override { return name; }
    qpdf_offset_t tell() override { return position; }
    void rewind() override { position = 0; }
    void unreadCh(char) override { position -= position > 0; }

    void seek(qpdf_offset_t offset, int whence) override {
        qpdf_offset_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? position : source.size;
        qpdf_offset_t target;
        if (__builtin_add_overflow(base, offset, &target) || target < 0) {
            throw std::runtime_error("an offset lies outside the file");
        }
        position = target;
    }

    size_t read(char *buffer, size_t length) override {
        last_offset = std::min<qpdf_offset_t>(position, source.size);
        size_t count = std::min(length, static_cast<size_t>(source.size - last_offset));
        if (count == 0) {
            position = last_offset;
            return 0;
        }
        if (count >= window_size) {
            fill(buffer, count);
        } else {
            if (position < window_start || static_cast<size_t>(position - window_start) + count > window.size()) {
                std::vector<char> next(std::min(window_size, static_cast<size_t>(source.size - position)));
                fill(next.data(), next.size());
                window.swap(next);
                window_start = position;
            }
            memcpy(buffer, window.data() + (position - window_start), count);
        }
        position += static_cast<qpdf_offset_t>(count);
        return count;
    }

    // Returns where the line ends, and goes on to the first byte that is no line end.
    qpdf_offset_t findAndSkipNextEOL() override {
        qpdf_offset_t end = -1;
        for (char byte; read(&byte, 1) == 1;) {
            bool is_line_end = byte == '\r' || byte == '\n';
            if (is_line_end && end < 0) end = position - 1;
            if (!is_line_end && end >= 0) {
                unreadCh(byte);
                break;
            }
        }
        return end < 0 ? position : end;
    }

    void pipe(Pipeline *pipeline) {
        std::vector<char> piece(std::min(piece_size, static_cast<size_t>(source.size)));
        rewind();
        while (size_t count = read(piece.data(), piece.size())) {
            pipeline->write(reinterpret_cast<unsigned char *>(piece.data()), count);
        }
        pipeline->finish();
        window = std::vector<char>();
    }

  private:
    // Objects lie between pictures, so a larger window would mostly read what nobody asked for.
    static constexpr size_t window_size = 1 << 14;
    static constexpr size_t piece_size = 1 << 20;

    void fill(char *buffer, size_t count) {
        if (!source.read(source.context, buffer, count, position)) throw QPDFSystemError(name, EIO);
    }

    pdf_source source;
    std::string name = "the PDF";
    qpdf_offset_t position = 0;
    std::vector<char> window;
    qpdf_offset_t window_start = 0;
};

// Gathers qpdf's many small writes.
class Sink : public Pipeline {
  public:
    Sink(pdf_data_handler handler, void *context) : Pipeline("sink", nullptr), handler(handler), context(context) {}

    void write(unsigned char const *data, size_t count) override {
        gathered.append(reinterpret_cast<const char *>(data), count);
        if (gathered.size() >= piece_size) flush();
    }

    // qpdf calls this after each stream.
    void finish() override {}

    void flush() {
        handler(context, {gathered.data(), gathered.size()});
        gathered.clear();
    }

  private:
    static constexpr size_t piece_size = 1 << 16;

    pdf_data_handler handler;
    void *context;
    std::string gathered;
};
