"""Uses `asyncio` over loopback, pools of threads and of processes, a pipeline and signals."""

import asyncio
import math
import multiprocessing
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor


async def shout(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    async for line in reader:
        writer.write(line.upper())
    writer.close()


async def converse() -> None:
    async with await asyncio.start_server(shout, "127.0.0.1", 0) as server:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        writer.write(b"hello\n")
        print(await reader.readline())
        try:
            await asyncio.wait_for(reader.readline(), 0.01)
        except TimeoutError:
            print("timed out")
        waiting = asyncio.create_task(reader.readline())
        await asyncio.sleep(0)
        waiting.cancel("enough")
        print(await asyncio.gather(waiting, return_exceptions=True))
        writer.write_eof()
        print(await reader.read())
        writer.close()
    pipe = subprocess.PIPE
    child = await asyncio.create_subprocess_exec("tr", "a", "b", stdin=pipe, stdout=pipe)
    print(await child.communicate(b"banana"), child.returncode)


def use_pools() -> None:
    with ThreadPoolExecutor(4) as threads:
        print(list(threads.map(math.factorial, range(9))))
    for method in "fork", "forkserver", "spawn":
        with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as processes:
            failure = processes.submit(math.factorial, -1).exception()
            print(list(processes.map(math.factorial, range(9))), repr(failure))


def use_pipeline() -> None:
    """The first program is still writing when the second closes the pipe."""
    endless = [sys.executable, "-Sc", "while True: print('y')"]
    with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as first:
        assert first.stdout and first.stderr
        print(subprocess.check_output(["head", "-2"], stdin=first.stdout))
        first.stdout.close()
        print(first.stderr.read().splitlines()[-1], first.wait())


def interrupt_a_wait() -> None:
    signal.signal(signal.SIGUSR1, lambda *_: print(threading.current_thread().name))
    thread = threading.Thread(target=signal.raise_signal, args=[signal.SIGUSR1])
    thread.start()
    thread.join()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Timer(0.05, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
        threading.Event().wait(60)
    except KeyboardInterrupt:
        print("interrupted")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    asyncio.run(converse())
    use_pools()
    use_pipeline()
    interrupt_a_wait()
