"""A folder, served on this computer."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Files(SimpleHTTPRequestHandler):
    def send_head(self):
        self.server.asked.append(self.path)
        del self.headers["If-Modified-Since"]  # A test may change a file twice in one second.
        return super().send_head()

    def end_headers(self):
        if self.server.policy:
            self.send_header("Content-Security-Policy", self.server.policy)
        super().end_headers()

    def log_message(self, *_):
        pass


class StaticHost(ThreadingHTTPServer):
    def __init__(self, folder, policy=""):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.asked = []
        self.policy = policy
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
