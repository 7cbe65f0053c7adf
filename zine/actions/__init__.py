"""Each thing that an editor does, as one function that both the terminal and the desk call.

    def book_payment(folder: Folder, who: str, amount: str, ..., findings: Findings) -> Done

An action takes plain values as the editor typed them, and parses and checks them. It takes the
folder's lock itself. It raises `Refusal`, leaves its warnings in `findings`, and returns `Done`.
If it should be agreed to first, it takes a `Confirm`. These are in `outcome.py`. Its words name no
command and no button: a next step is a `Remedy`, which each face words for itself.

A command in `zine/cli/` or a route in `zine/desk/screens/` gathers the arguments, calls one action,
and shows the result, with `console.show` or `forms.answer`. A screen that only shows things may
read the lower packages directly.

A module is named for its subject, such as `readers` or `money`. To add an action to the desk:

1. Write its function in that module.
2. Add a `@screen.post` route to the screen's module, and a form to its template. If the form shows
   what it changes, the route takes the lock first and calls `forms.unchanged`. An action that
   typesets is called through `context.in_worker` or `forms.download`.
3. If a message is to name it, add an `Act`, and give it words in `zine/desk/remedies.py`.
"""
