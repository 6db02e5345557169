"""A stand-in for the three language-model APIs, on a loopback port that it writes to the file `port`."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

KEY = sys.argv[1]
FACTS = {"type": "receipt", "total": 88.2, "date": "2031-05-03", "invoiceNumber": "INVENTED-1", "merchant": "Other"}
ANSWER = f"Here you are:\n```json\n{json.dumps(FACTS)}\n```"


class Provider(BaseHTTPRequestHandler):
    has_been_busy = False

    def do_POST(self):
        _, behaviour, path = self.path.split("/", 2)
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with Path("requests").open("a") as log:
            print(behaviour, file=log)
        if behaviour == "silent":
            threading.Event().wait()
        elif behaviour == "echo":
            self.reply(400, {"error": {"message": f"The key {KEY} is wrong"}})
        elif behaviour == "busy" and not Provider.has_been_busy:
            Provider.has_been_busy = True
            self.reply(429, {"error": {"message": "Slow down"}}, {"Retry-After": "1"})
        else:
            self.reply(200, self.answer(path, request))

    def answer(self, path, request):
        if path == "chat/completions":
            assert self.headers["Authorization"] == f"Bearer {KEY}"
            assert [message["role"] for message in request["messages"]] == ["system", "user"]
            assert request["model"] == "m1" and request["temperature"] == 0
            return {"choices": [{"message": {"role": "assistant", "content": ANSWER}}]}
        if path == "messages":
            assert self.headers["x-api-key"] == KEY and self.headers["anthropic-version"]
            assert request["max_tokens"] > 0 and request["system"] and request["messages"][0]["role"] == "user"
            return {"content": [{"type": "text", "text": ANSWER}]}
        assert path == "models/m1:generateContent" and self.headers["x-goog-api-key"] == KEY
        assert request["contents"][0]["parts"][0]["text"] and request["generationConfig"]["temperature"] == 0
        return {"candidates": [{"content": {"parts": [{"text": ANSWER}]}}]}

    def reply(self, status, body, headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", 0), Provider)
Path("port.new").write_text(str(server.server_port))
Path("port.new").rename("port")
server.serve_forever()
