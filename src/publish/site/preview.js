// Added to each page by `puzzlebook serve`: reloads it when the book has been built again.
"use strict";

{
  const shown = document.currentScript?.dataset.version;
  const look = async () => {
    // While the server is stopped there is nothing new to show.
    const latest = await fetch("/.version").then((response) => response.text(), () => shown);
    if (latest === shown) setTimeout(look, 400);
    else location.reload();
  };
  look();
}
