// On a phone the answer to a form is below it, out of sight.

let asked = false;

document.addEventListener("submit", ({ target }) => (asked = target.matches(".game-form > form")));

document.addEventListener("swapped", () => {
  const [form, answer] = document.querySelector(".game-form")?.children ?? [];
  if (asked && answer?.offsetTop > form?.offsetTop) answer.scrollIntoView({ block: answer.id ? "start" : "nearest" });
  asked = false;
});
