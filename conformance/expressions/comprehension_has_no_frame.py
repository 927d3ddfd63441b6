# A list comprehension adds no frame to a traceback, and a generator expression does.
# level: detail
# needs: exceptions, code-objects, frames, tracebacks, builtin ZeroDivisionError, builtin eval
# exercises: codegen_comprehension
# since: 3.12
for source in "[1 // 0 for _ in 'a']", "list(1 // 0 for _ in 'a')":
    try:
        eval(source)
    except ZeroDivisionError as e:
        tb = e.__traceback__
        while tb.tb_next:
            tb = tb.tb_next
        print(tb.tb_frame.f_code.co_name)
