"""The back end that runs in the browser, on Pyodide in a Web Worker."""
