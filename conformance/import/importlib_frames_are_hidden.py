# The frames of importlib are cut from the traceback of a failed import.
# level: detail
# needs: exceptions, frames, tracebacks, builtin Exception, builtin __import__, builtin type
# exercises: remove_importlib_frames
# since: 3.9
for name in "_fails", "_no_such_module":
    try:
        __import__(name)
    except Exception as error:
        entry, names = error.__traceback__, []
        while entry:
            names.append(entry.tb_frame.f_globals["__name__"])
            entry = entry.tb_next
        print(type(error).__name__, names)
