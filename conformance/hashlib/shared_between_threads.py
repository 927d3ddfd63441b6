# Updates from several threads are each taken whole.
# level: language
# needs: lambda, keyword-arguments, comprehensions, bytes, import hashlib, import threading, builtin range
# exercises: MD5Type_update_impl
# since: 3.9
import hashlib, threading
digest, block = hashlib.md5(), b"x" * 100_000
threads = [threading.Thread(target=lambda: [digest.update(block) for _ in range(5)]) for _ in range(4)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
print(digest.digest() == hashlib.md5(block * 20).digest())
