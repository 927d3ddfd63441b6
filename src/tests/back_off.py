"""Prints how long an instruction waits to specialise, after so many runs that could not."""

for failures in 2, 3, 5, 10, 100, 1000:
    add = eval("lambda a, b: a + b")
    for _ in range(failures):
        add((), ())
    before, calls = add.__code__._co_code_adaptive[4], 0
    while add.__code__._co_code_adaptive[4] == before and calls < 100:
        add(1, 2)
        calls += 1
    print(failures, calls)
