# An event and a queue join a parent to its child.
# level: language
# needs: functions, keyword-arguments, import multiprocessing
# exercises: _multiprocessing_SemLock_impl
# since: 3.9
import multiprocessing
context = multiprocessing.get_context("fork")
go, results = context.Event(), context.Queue()
def child():
    results.put(go.wait())
process = context.Process(target=child)
process.start()
go.set()
print(results.get())
process.join()
print(process.exitcode)
