// The states that a snippet can be in, and what it says in each.
import { say } from "../language";

export type State = keyof ReturnType<typeof states>;

export const states = (lacks = "") =>
  say(
    {
      changed: "Press Run to see what this prints.",
      loading: "Loading Python (under 5 MB)…",
      running: "Running…",
      done: "Done. Change the code, and run it again.",
      skippedOutput: "Done. Some lines with no >>> were taken for old output, and were not run.",
      failed: "Python found an error.",
      mistyped: "Python can’t read the marked character. Use straight quotes and plain symbols.",
      lacksPackage: `This needs ${lacks}, which the page’s Python doesn’t have. Copy the code, and run it on a computer: the Notebook page says what to install.`,
      cut: "That is too much output, so the run was ended.",
      exited: "The code ended the run. The next one starts afresh.",
      askedForInput: "input() can’t ask for anything here. Write the value in the code.",
      stopped: "Stopped.",
      unloaded: "Python could not be downloaded. Check your connection, and press Run again.",
      unstarted: "Python could not start. Press Run again, or try a newer browser.",
      crashed: "Python crashed. Press Run to start it again.",
      tooOld:
        "This browser is too old to run Python, or has WebAssembly turned off. It takes Chrome 112, Firefox 114, Safari 16.4 or later.",
      wasReset: "The page’s own code is back.",
    },
    {
      changed: "点“运行”看结果。",
      loading: "正在加载 Python（不到 5 MB）…",
      running: "正在运行…",
      done: "运行完毕，可以改一改再运行。",
      skippedOutput: "运行完毕。有些不带 >>> 的行被当成了旧的输出，没有运行。",
      failed: "Python 报错了。",
      mistyped: "Python 不认识标出的字符，多半是中文标点或全角字符。请切换到英文输入再打一遍。",
      lacksPackage: `这段代码要用 ${lacks}，网页里的 Python 没有它。请复制代码，到电脑上运行；安装方法见“笔记本”一页。`,
      cut: "输出太多，运行已中止。",
      exited: "代码自行退出了，下次运行会从头开始。",
      askedForInput: "这里没法用 input() 输入，请把值直接写在代码里。",
      stopped: "已停止。",
      unloaded: "Python 下载失败。请检查网络，再点一次“运行”。",
      unstarted: "Python 没能启动。请再点一次“运行”，或者换个新一点的浏览器。",
      crashed: "Python 崩溃了。点“运行”可以重新启动。",
      tooOld:
        "这个浏览器太旧，或者关闭了 WebAssembly，运行不了 Python。需要 Chrome 112、Firefox 114、Safari 16.4 或更新的版本。",
      wasReset: "已恢复成原来的代码。",
    },
  );
