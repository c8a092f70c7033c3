<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>logitlab</name>
    <message>
      <source>term</source>
      <translation>项</translation>
    </message>
    <message>
      <source>Cannot tell the format of {path}: end it in {endings}.</source>
      <translation>无法判断 {path} 的格式：请以 {endings} 之一结尾。</translation>
    </message>
    <message>
      <source>MP4 needs the extra logitlab[video]. To add it, run: pip install av</source>
      <translation>导出 MP4 需要可选组件 logitlab[video]。请运行：pip install av</translation>
    </message>
    <message>
      <source>Animated GIF</source>
      <translation>GIF 动画</translation>
    </message>
    <message>
      <source>MP4 video</source>
      <translation>MP4 视频</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>网页</translation>
    </message>
    <message>
      <source>An animation can be at most 3840 × 2160 pixels.</source>
      <translation>动画最大为 3840 × 2160 像素。</translation>
    </message>
    <message>
      <source>A filmstrip holds at most {limit} steps.</source>
      <translation>分镜图最多包含 {limit} 步。</translation>
    </message>
    <message>
      <source>There is nothing to fit until two classes have points.</source>
      <translation>至少两个类别有样本后才能拟合。</translation>
    </message>
    <message>
      <source>A web page cannot turn a view. A video or a GIF can.</source>
      <translation>网页不能旋转视图，视频或 GIF 可以。</translation>
    </message>
    <message>
      <source>Only a 3D view can turn.</source>
      <translation>只有三维视图才能旋转。</translation>
    </message>
    <message>
      <source>The model was solved directly. This descent was run for the picture.</source>
      <translation>模型是直接求解的。这段下降过程是为作图另行运行的。</translation>
    </message>
    <message>
      <source>At {dpi} dpi, each side must be from {low:.3g} to {high:.3g} {unit}.</source>
      <translation>在 {dpi} dpi 下，每边须在 {low:.3g} 到 {high:.3g} {unit} 之间。</translation>
    </message>
    <message>
      <source>A figure of this size has room for type of {points:.1f} pt at most.</source>
      <translation>此尺寸的图形最多只能容纳 {points:.1f} 磅的文字。</translation>
    </message>
    <message>
      <source>A fresh run with the final settings. The original was edited on its way.</source>
      <translation>这是按最终设置重新进行的训练；原训练在中途有过修改。</translation>
    </message>
    <message>
      <source>A run of {steps:,} steps is too long to repeat. Restart it.</source>
      <translation>这次训练有 {steps:,} 步，太长，无法重演。请重新开始训练。</translation>
    </message>
    <message>
      <source>{wrong:,} of {count:,} points are misclassified</source>
      <translation>{count:,} 个样本中有 {wrong:,} 个分类错误</translation>
    </message>
    <message>
      <source>J has gone from {first} to {now}</source>
      <translation>J 已从 {first} 变为 {now}</translation>
    </message>
    <message>
      <source>+ {count:,} more</source>
      <translation>另有 {count:,} 项</translation>
    </message>
    <message>
      <source>Give two to {most} values.</source>
      <translation>请给出 2 到 {most} 个值。</translation>
    </message>
    <message>
      <source>This setting has an effect only with {choice}.</source>
      <translation>此设置仅在使用 {choice} 时有效。</translation>
    </message>
    <message>
      <source>en-GB</source>
      <translation>zh-CN</translation>
    </message>
    <message>
      <source>Previous scene</source>
      <translation>上一场景</translation>
    </message>
    <message>
      <source>Next scene</source>
      <translation>下一场景</translation>
    </message>
    <message>
      <source>Scene</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>单步</translation>
    </message>
    <message>
      <source>Setting</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Open this file in a web browser to play it.</source>
      <translation>请用浏览器打开此文件来播放。</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>磁盘已满</translation>
    </message>
    <message>
      <source>its folder does not exist</source>
      <translation>所在文件夹不存在</translation>
    </message>
    <message>
      <source>its folder is read-only, or another program has the file open</source>
      <translation>所在文件夹为只读，或文件已被其他程序打开</translation>
    </message>
    <message>
      <source>Cannot write {name}: {reason}.</source>
      <translation>无法写入 {name}：{reason}。</translation>
    </message>
    <message>
      <source>it is a folder or a device, not a file</source>
      <translation>它是文件夹或设备，不是文件</translation>
    </message>
    <message>
      <source>the file is read-only</source>
      <translation>文件为只读</translation>
    </message>
    <message>
      <source>This document is damaged: {detail}.</source>
      <translation>文档已损坏：{detail}。</translation>
    </message>
    <message>
      <source>This document is damaged: “{field}” is not valid.</source>
      <translation>文档已损坏：“{field}”无效。</translation>
    </message>
    <message>
      <source>This is not a Logit Lab document.</source>
      <translation>这不是 Logit Lab 文档。</translation>
    </message>
    <message>
      <source>This document is from a newer Logit Lab (format {found}; this one reads {known}). Update to open it.</source>
      <translation>此文档来自更新版本的 Logit Lab（格式 {found}，本版本支持 {known}）。请升级后再打开。</translation>
    </message>
    <message>
      <source>This document would be over the limit of {mb:,} MB.</source>
      <translation>文档将超过 {mb:,} MB 的上限。</translation>
    </message>
    <message>
      <source>A picture cannot carry more than {mb:,} MB of data.</source>
      <translation>图片最多只能携带 {mb:,} MB 数据。</translation>
    </message>
    <message>
      <source>This picture holds no experiment: it was not exported by Logit Lab, or another program has saved it since.</source>
      <translation>此图片不含实验：它不是由 Logit Lab 导出的，或之后被其他程序重新保存过。</translation>
    </message>
    <message>
      <source>This picture shows a table whose rows were left out of it. Open the table, or export the picture again with its data embedded.</source>
      <translation>此图片未嵌入表格数据。请打开原表格，或在嵌入数据后重新导出。</translation>
    </message>
    <message>
      <source>This file is not a PNG picture.</source>
      <translation>此文件不是 PNG 图片。</translation>
    </message>
    <message>
      <source>The experiment in this picture is damaged.</source>
      <translation>图片中的实验已损坏。</translation>
    </message>
    <message>
      <source>This picture is damaged: it is cut short.</source>
      <translation>图片已损坏：内容不完整。</translation>
    </message>
    <message>
      <source>There is no file {name}.</source>
      <translation>找不到文件 {name}。</translation>
    </message>
    <message>
      <source>{name} is a folder or a device, not a file.</source>
      <translation>{name} 是文件夹或设备，不是文件。</translation>
    </message>
    <message>
      <source>{name} is over the limit of {mb:,} MB.</source>
      <translation>{name} 超过了 {mb:,} MB 的上限。</translation>
    </message>
    <message>
      <source>Cannot read {name}: {reason}.</source>
      <translation>无法读取 {name}：{reason}。</translation>
    </message>
    <message>
      <source>“{source}” is neither a file nor a built-in set ({names}).</source>
      <translation>“{source}”既不是文件，也不是内置数据集（{names}）。</translation>
    </message>
    <message>
      <source>Only a workbook has sheets to choose from.</source>
      <translation>只有工作簿才能选择工作表。</translation>
    </message>
    <message>
      <source>Only a text file has an encoding to choose.</source>
      <translation>只有文本文件才能选择编码。</translation>
    </message>
    <message>
      <source>Line {line} is not valid ARFF, or does not match the attributes that are declared. Correct that line.</source>
      <translation>第 {line} 行不是有效的 ARFF，或与声明的属性不符。请更正该行。</translation>
    </message>
    <message>
      <source>not {count} cells like the other rows</source>
      <translation>单元格数与其他行（{count} 个）不同</translation>
    </message>
    <message>
      <source>The table has no rows of data. It needs a row for each point.</source>
      <translation>表格没有数据行。每个样本需要一行。</translation>
    </message>
    <message>
      <source>The table needs at least two columns: a feature and a label.</source>
      <translation>表格至少需要两列：特征和标签。</translation>
    </message>
    <message>
      <source>a row of totals</source>
      <translation>合计行</translation>
    </message>
    <message>
      <source>{name} names more than one column, so column {position} is called {new}</source>
      <translation>有多列名为 {name}，因此第 {position} 列改称 {new}</translation>
    </message>
    <message>
      <source>A case needs a value for each of {names}, but {count} were given.</source>
      <translation>一个样本需要 {names} 各一个值，但给出了 {count} 个。</translation>
    </message>
    <message>
      <source>Column {name} has no value {value}. Choose from: {values}.</source>
      <translation>列 {name} 中没有值 {value}。请从以下值中选择：{values}。</translation>
    </message>
    <message>
      <source>Column {name} needs a number, not {value}.</source>
      <translation>列 {name} 需要数字，而不是 {value}。</translation>
    </message>
    <message>
      <source>There is no column {name}. Give a position from 1 to {count}, or one of: {names}.</source>
      <translation>没有 {name} 这一列。请给出 1 到 {count} 的列号，或以下之一：{names}。</translation>
    </message>
    <message>
      <source>A row has either a count or a number of trials. Give one of them.</source>
      <translation>每行只能有频数或试验次数之一，请只指定一个。</translation>
    </message>
    <message>
      <source>Column {name} is marked as categorical but is not a feature. Choose it as one.</source>
      <translation>列 {name} 被标为分类变量，但不是特征。请把它选为特征。</translation>
    </message>
    <message>
      <source>no value in {name}</source>
      <translation>{name} 缺少取值</translation>
    </message>
    <message>
      <source>No column is chosen as a feature. Choose one or more of: {names}.</source>
      <translation>尚未选择特征列。请从以下各列中至少选择一列：{names}。</translation>
    </message>
    <message>
      <source>Column {name} is both the label and a feature. Choose it as one of the two.</source>
      <translation>列 {name} 同时被选为标签和特征，请只选其一。</translation>
    </message>
    <message>
      <source>Column {name} counts the cases, so it cannot be the label or a feature too.</source>
      <translation>列 {name} 用于计数，不能同时作为标签或特征。</translation>
    </message>
    <message>
      <source>With trials, the label counts successes and has no classes to choose.</source>
      <translation>指定试验次数时，标签是成功次数，没有类别可选。</translation>
    </message>
    <message>
      <source>Column {name} counts no cases.</source>
      <translation>列 {name} 的频数全为零。</translation>
    </message>
    <message>
      <source>{name} is none of {kept}</source>
      <translation>{name} 不属于 {kept}</translation>
    </message>
    <message>
      <source>No row can be used: {cause}. Choose other columns.</source>
      <translation>没有可用的行：{cause}。请选择其他列。</translation>
    </message>
    <message>
      <source>Line {line}: the comma in {value} in column {name} could mark decimals or thousands. Save the numbers with a decimal point and no thousands separator.</source>
      <translation>第 {line} 行：列 {name} 中 {value} 的逗号可能是小数点，也可能是千位分隔符。请改用小数点，并去掉千位分隔符。</translation>
    </message>
    <message>
      <source>Column {name} is text such as {example}, with more different values than the limit of {limit:,} terms. Leave it out, or make it plain numbers.</source>
      <translation>列 {name} 是文本（如 {example}），不同取值的个数超过了 {limit:,} 项的上限。请去掉该列，或改为数字。</translation>
    </message>
    <message>
      <source>Column {name} is the same text in every row used. Leave it out.</source>
      <translation>列 {name} 在所有用到的行中都是同一文本，请去掉该列。</translation>
    </message>
    <message>
      <source>Line {line}: {value:g} in column {name} is beyond the limit of ±{limit:g}. Correct or remove it.</source>
      <translation>第 {line} 行：列 {name} 中的 {value:g} 超出了 ±{limit:g} 的范围。请更正或删除。</translation>
    </message>
    <message>
      <source>text such as {word} among the numbers of {name}</source>
      <translation>{name} 的数字中夹有 {word} 之类的文本</translation>
    </message>
    <message>
      <source>the table is empty</source>
      <translation>表格为空</translation>
    </message>
    <message>
      <source>Line {line}: {value} in column {name} is not a count. Counts are whole numbers of 0 or more.</source>
      <translation>第 {line} 行：列 {name} 中的 {value} 不是频数。频数必须是非负整数。</translation>
    </message>
    <message>
      <source>Column {name} counts more cases than the limit of {limit:,} rows.</source>
      <translation>列 {name} 的频数之和超过 {limit:,} 行的上限。</translation>
    </message>
    <message>
      <source>Line {line}: {successes:,} in column {name} is more than the {trials:,} trials.</source>
      <translation>第 {line} 行：列 {name} 中的 {successes:,} 大于试验次数 {trials:,}。</translation>
    </message>
    <message>
      <source>Column {name} needs both successes and failures to learn from.</source>
      <translation>列 {name} 必须既有成功也有失败才能学习。</translation>
    </message>
    <message>
      <source>The {kind} file is damaged or cut short. Save it again, or as CSV.</source>
      <translation>{kind} 文件已损坏或不完整。请重新保存，或另存为 CSV。</translation>
    </message>
    <message>
      <source>In {line} the comma could mark decimals or separate columns. Add a line of column names, or use a decimal point.</source>
      <translation>{line} 中的逗号可能是小数点，也可能是列分隔符。请添加一行列名，或改用小数点。</translation>
    </message>
    <message>
      <source>Line {line} has a quotation mark that is never closed, or a cell that is far too long. Correct that line.</source>
      <translation>第 {line} 行有未闭合的引号，或单元格过长。请更正该行。</translation>
    </message>
    <message>
      <source>Western (Windows-1252)</source>
      <translation>西欧（Windows-1252）</translation>
    </message>
    <message>
      <source>Western (Mac)</source>
      <translation>西欧（Mac）</translation>
    </message>
    <message>
      <source>Western (DOS)</source>
      <translation>西欧（DOS）</translation>
    </message>
    <message>
      <source>Central European (Windows-1250)</source>
      <translation>中欧（Windows-1250）</translation>
    </message>
    <message>
      <source>Central European (ISO 8859-2)</source>
      <translation>中欧（ISO 8859-2）</translation>
    </message>
    <message>
      <source>Baltic (Windows-1257)</source>
      <translation>波罗的海（Windows-1257）</translation>
    </message>
    <message>
      <source>Cyrillic (Windows-1251)</source>
      <translation>西里尔文（Windows-1251）</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8-R)</source>
      <translation>西里尔文（KOI8-R）</translation>
    </message>
    <message>
      <source>Cyrillic (DOS)</source>
      <translation>西里尔文（DOS）</translation>
    </message>
    <message>
      <source>Greek (Windows-1253)</source>
      <translation>希腊文（Windows-1253）</translation>
    </message>
    <message>
      <source>Turkish (Windows-1254)</source>
      <translation>土耳其文（Windows-1254）</translation>
    </message>
    <message>
      <source>Hebrew (Windows-1255)</source>
      <translation>希伯来文（Windows-1255）</translation>
    </message>
    <message>
      <source>Arabic (Windows-1256)</source>
      <translation>阿拉伯文（Windows-1256）</translation>
    </message>
    <message>
      <source>Thai (Windows-874)</source>
      <translation>泰文（Windows-874）</translation>
    </message>
    <message>
      <source>Vietnamese (Windows-1258)</source>
      <translation>越南文（Windows-1258）</translation>
    </message>
    <message>
      <source>Simplified Chinese (GBK)</source>
      <translation>简体中文（GBK）</translation>
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation>繁体中文（Big5）</translation>
    </message>
    <message>
      <source>Japanese (Shift-JIS)</source>
      <translation>日文（Shift-JIS）</translation>
    </message>
    <message>
      <source>Japanese (EUC-JP)</source>
      <translation>日文（EUC-JP）</translation>
    </message>
    <message>
      <source>Korean (EUC-KR)</source>
      <translation>韩文（EUC-KR）</translation>
    </message>
    <message>
      <source>{name} repeats the label, so it is left out</source>
      <translation>{name} 与标签重复，因此未使用</translation>
    </message>
    <message>
      <source>{name} is left out, since its gaps would cost {count:,} rows</source>
      <translation>未使用 {name}，因为它的缺失值会损失 {count:,} 行</translation>
    </message>
    <message>
      <source>The model has no column {name}. It has {names}.</source>
      <translation>模型中没有 {name} 列。现有的列：{names}。</translation>
    </message>
    <message>
      <source>Column {name} has no class {value}. Choose from: {classes}.</source>
      <translation>列 {name} 中没有类别 {value}。可选：{classes}。</translation>
    </message>
    <message>
      <source>not {name}</source>
      <translation>非 {name}</translation>
    </message>
    <message>
      <source>Every usable row has the class {value} in column {name}. Choose a label with at least two classes.</source>
      <translation>所有可用行在列 {name} 中都属于类别 {value}。请选择至少含两个类别的标签。</translation>
    </message>
    <message>
      <source>Column {name} has no class {value}. Is it the right label?</source>
      <translation>列 {name} 中没有类别 {value}。标签列选对了吗？</translation>
    </message>
    <message>
      <source>Column {name} has {count} different values; the limit is {limit} classes. Choose another label, or keep only some classes.</source>
      <translation>列 {name} 有 {count} 种取值，而类别上限为 {limit} 个。请另选标签，或只保留部分类别。</translation>
    </message>
    <message>
      <source>No row of the positive class {value} is left. Keep that class, or choose columns that are filled in for it.</source>
      <translation>正类 {value} 已没有任何行。请保留该类别，或选择该类别有取值的列。</translation>
    </message>
    <message>
      <source>No column looks like a label: column {position} has {count} different values, and the limit is {limit} classes. Add a column with each row's class.</source>
      <translation>没有哪一列像标签：第 {position} 列有 {count} 个不同的值，而类别上限为 {limit}。请添加一列，写明每行的类别。</translation>
    </message>
    <message>
      <source>The table has {count:,} columns; the limit is {limit:,}. Remove some.</source>
      <translation>表格有 {count:,} 列，上限为 {limit:,} 列。请删去一些。</translation>
    </message>
    <message>
      <source>The file holds more than the limit of {limit:,} values. Use a sample of its rows.</source>
      <translation>文件中的数值超过 {limit:,} 个的上限。请抽取部分行。</translation>
    </message>
    <message>
      <source>The table is empty. It needs a row for each point.</source>
      <translation>表格为空。每个样本需要一行。</translation>
    </message>
    <message>
      <source>Only one column was found. A table needs a feature and a label, separated by commas, semicolons, tabs or spaces.</source>
      <translation>只找到一列。表格需要特征和标签，并以逗号、分号、制表符或空格分隔。</translation>
    </message>
    <message>
      <source>The text above line {line} was taken as a title</source>
      <translation>第 {line} 行之前的文字被视为标题</translation>
    </message>
    <message>
      <source>Line {line} was taken as column names</source>
      <translation>第 {line} 行被视为列名</translation>
    </message>
    <message>
      <source>Line {line} has {names} names but the rows have {cells} cells. Give every column a name, and put quotes round any cell that holds the separator.</source>
      <translation>第 {line} 行有 {names} 个列名，而数据行有 {cells} 个单元格。请为每列命名，并给含分隔符的单元格加上引号。</translation>
    </message>
    <message>
      <source>The array {name} holds pickled Python objects, which are never loaded because they can run code. Save it as numbers or strings.</source>
      <translation>数组 {name} 含有 pickle 序列化的 Python 对象，它们可能执行代码，因此不会被加载。请保存为数值或字符串。</translation>
    </message>
    <message>
      <source>{kind} files cannot be read. Save the table as CSV.</source>
      <translation>无法读取 {kind} 文件。请把表格另存为 CSV。</translation>
    </message>
    <message>
      <source>The file is compressed with {kind}. Unpack it first.</source>
      <translation>文件经过 {kind} 压缩，请先解压。</translation>
    </message>
    <message>
      <source>{kind} files cannot be read. Save it again with -v7.</source>
      <translation>无法读取 {kind} 文件。请用 -v7 重新保存。</translation>
    </message>
    <message>
      <source>The table is larger than the limit of {limit} MB. Use a sample of its rows.</source>
      <translation>表格超过了 {limit} MB 的上限。请抽取部分行使用。</translation>
    </message>
    <message>
      <source>Cannot read {name}: {cause}.</source>
      <translation>无法读取 {name}：{cause}。</translation>
    </message>
    <message>
      <source>The file is not Unicode and was read as {encoding}: if names look garbled, choose another encoding</source>
      <translation>文件不是 Unicode，已按 {encoding} 读取：若名称显示为乱码，请改用其他编码</translation>
    </message>
    <message>
      <source>{name} is used as a feature, though it may only number the rows</source>
      <translation>{name} 被用作特征，但它可能只是行号</translation>
    </message>
    <message>
      <source>Column {successes} may count successes out of the trials in column {trials}</source>
      <translation>列 {successes} 可能是列 {trials} 的试验中的成功次数</translation>
    </message>
    <message>
      <source>{rows:,} rows; label {label} with classes {classes}</source>
      <translation>{rows:,} 行；标签 {label}，类别 {classes}</translation>
    </message>
    <message>
      <source>features {names}</source>
      <translation>特征 {names}</translation>
    </message>
    <message>
      <source>{name} is used as a feature, not as a count of cases</source>
      <translation>{name} 被用作特征，而不是频数</translation>
    </message>
    <message>
      <source>Each row counts as many times as {name} says</source>
      <translation>每行按 {name} 给出的频数计</translation>
    </message>
    <message>
      <source>Each of the trials in {trials} is a row, of class 1 if {successes} counts it</source>
      <translation>{trials} 中的每次试验各为一行，计入 {successes} 的属于类别 1</translation>
    </message>
    <message>
      <source>{name} is determined by {others}, so their weights cannot be told apart</source>
      <translation>{name} 可由 {others} 线性表示，因此无法区分它们各自的权重</translation>
    </message>
    <message>
      <source>{name} is the same in every row</source>
      <translation>{name} 在每一行都相同</translation>
    </message>
    <message>
      <source>other such columns: {count:,}</source>
      <translation>其他此类列：{count:,} 个</translation>
    </message>
    <message>
      <source>positive {name}</source>
      <translation>正类 {name}</translation>
    </message>
    <message>
      <source>{count:,} more skipped for other reasons</source>
      <translation>另有 {count:,} 行因其他原因被跳过</translation>
    </message>
    <message>
      <source>not used: {names}</source>
      <translation>未使用：{names}</translation>
    </message>
    <message>
      <source>no header, the label is column {position}</source>
      <translation>无表头，标签为第 {position} 列</translation>
    </message>
    <message>
      <source>sheet {name}</source>
      <translation>工作表 {name}</translation>
    </message>
    <message>
      <source>No class of {name} has a second row</source>
      <translation>{name} 的每个类别都只有一行</translation>
    </message>
    <message>
      <source>{count:,} rows skipped: {reason} (lines {lines})</source>
      <translation>跳过 {count:,} 行：{reason}（第 {lines} 行）</translation>
    </message>
    <message>
      <source>1 row skipped: {reason} (line {lines})</source>
      <translation>跳过 1 行：{reason}（第 {lines} 行）</translation>
    </message>
    <message>
      <source>{first} and {second} were read as counts of the two outcomes</source>
      <translation>{first} 和 {second} 被读作两种结果的频数</translation>
    </message>
    <message>
      <source>This is not a table. Save it as CSV in UTF-8, or as an Excel workbook.</source>
      <translation>这不是表格。请另存为 UTF-8 编码的 CSV 或 Excel 工作簿。</translation>
    </message>
    <message>
      <source>The file is not valid {encoding} text. Save it as UTF-8, or choose another encoding.</source>
      <translation>文件不是有效的 {encoding} 文本。请另存为 UTF-8，或选择其他编码。</translation>
    </message>
    <message>
      <source>{name} is not a known encoding. Try utf-8.</source>
      <translation>无法识别编码 {name}。请尝试 utf-8。</translation>
    </message>
    <message>
      <source>A line is far too long. Put each point on a line of its own, with at most {limit:,} columns.</source>
      <translation>有一行过长。请每个样本单独一行，且不超过 {limit:,} 列。</translation>
    </message>
    <message>
      <source>Arrays that are not part of the table: {names}</source>
      <translation>不属于表格的数组：{names}</translation>
    </message>
    <message>
      <source>The file holds no table. It needs a matrix with a row for each point, such as X, and their classes, such as y.</source>
      <translation>文件中没有表格。需要一个每行一个样本的矩阵（如 X）及其类别（如 y）。</translation>
    </message>
    <message>
      <source>The workbook is damaged, has a password, or is no workbook. Save it again as .xlsx or CSV.</source>
      <translation>工作簿已损坏、设有密码或并非工作簿。请另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
      <source>There is no sheet {name}. Choose from: {names}.</source>
      <translation>没有工作表 {name}。可选：{names}。</translation>
    </message>
    <message>
      <source>The workbook has no sheet of cells.</source>
      <translation>工作簿中没有含单元格的工作表。</translation>
    </message>
    <message>
      <source>This ZIP archive is no workbook: it holds {names}. Unpack it, and open the table.</source>
      <translation>这个 ZIP 压缩包不是工作簿，其中有 {names}。请先解压，再打开表格。</translation>
    </message>
    <message>
      <source>The workbook unpacks to more than the limit of {limit:,} MB. Save the sheet as CSV.</source>
      <translation>工作簿解压后超过 {limit:,} MB 的上限。请将工作表另存为 CSV。</translation>
    </message>
    <message>
      <source>some or all rows are separated by {term} alone</source>
      <translation>仅凭 {term} 就能把部分或全部样本完全分开</translation>
    </message>
    <message>
      <source>estimate</source>
      <translation>估计值</translation>
    </message>
    <message>
      <source>std. error</source>
      <translation>标准误</translation>
    </message>
    <message>
      <source>odds ratio</source>
      <translation>几率比</translation>
    </message>
    <message>
      <source>95% low</source>
      <translation>95% 下限</translation>
    </message>
    <message>
      <source>95% high</source>
      <translation>95% 上限</translation>
    </message>
    <message>
      <source>deviance</source>
      <translation>偏差</translation>
    </message>
    <message>
      <source>null deviance</source>
      <translation>零偏差</translation>
    </message>
    <message>
      <source>Leave out its column.</source>
      <translation>请去掉该列。</translation>
    </message>
    <message>
      <source>there are more than two classes</source>
      <translation>类别多于两个</translation>
    </message>
    <message>
      <source>Keep two of them.</source>
      <translation>请只保留两类。</translation>
    </message>
    <message>
      <source>squared loss is not a label's likelihood</source>
      <translation>平方损失不是标签的似然</translation>
    </message>
    <message>
      <source>Use log-loss.</source>
      <translation>请改用对数损失。</translation>
    </message>
    <message>
      <source>the rows are weighted or resampled</source>
      <translation>样本经过加权或重采样</translation>
    </message>
    <message>
      <source>Turn the remedy off.</source>
      <translation>请关闭不平衡对策。</translation>
    </message>
    <message>
      <source>the penalty shrinks the estimates</source>
      <translation>正则化项使估计值收缩</translation>
    </message>
    <message>
      <source>Set λ to 0.</source>
      <translation>请将 λ 设为 0。</translation>
    </message>
    <message>
      <source>the classes can be separated</source>
      <translation>各类线性可分</translation>
    </message>
    <message>
      <source>Use fewer terms or more rows.</source>
      <translation>请减少项数或增加样本。</translation>
    </message>
    <message>
      <source>other terms determine {term}</source>
      <translation>{term} 可由其他项确定</translation>
    </message>
    <message>
      <source>Leave out a column, or lower the degree.</source>
      <translation>请去掉一列，或降低多项式次数。</translation>
    </message>
    <message>
      <source>rounding hides the optimum</source>
      <translation>舍入误差掩盖了最优解</translation>
    </message>
    <message>
      <source>Lower the degree.</source>
      <translation>请降低多项式次数。</translation>
    </message>
    <message>
      <source>Use standard scaling.</source>
      <translation>请改用标准化。</translation>
    </message>
    <message>
      <source>this is not yet the optimum</source>
      <translation>尚未到达最优解</translation>
    </message>
    <message>
      <source>Solve it.</source>
      <translation>请求解。</translation>
    </message>
    <message>
      <source>no balancing</source>
      <translation>不做平衡</translation>
    </message>
    <message>
      <source>class {name}</source>
      <translation>类别 {name}</translation>
    </message>
    <message>
      <source>intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>separable: no finite optimum</source>
      <translation>线性可分：没有有限的最优解</translation>
    </message>
    <message>
      <source>solved</source>
      <translation>已求解</translation>
    </message>
    <message>
      <source>step {step:,}</source>
      <translation>第 {step:,} 步</translation>
    </message>
    <message>
      <source>Elastic net</source>
      <translation>弹性网络</translation>
    </message>
    <message>
      <source>Softmax</source>
      <translation>Softmax</translation>
    </message>
    <message>
      <source>One-vs-rest</source>
      <translation>一对其余</translation>
    </message>
    <message>
      <source>Shared</source>
      <translation>统一缩放</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>标准化</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Log-loss</source>
      <translation>对数损失</translation>
    </message>
    <message>
      <source>Squared (linear)</source>
      <translation>平方损失（线性回归）</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>梯度下降</translation>
    </message>
    <message>
      <source>Mini-batch SGD</source>
      <translation>小批量 SGD</translation>
    </message>
    <message>
      <source>Momentum</source>
      <translation>动量法</translation>
    </message>
    <message>
      <source>Newton</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>Class weights</source>
      <translation>类别权重</translation>
    </message>
    <message>
      <source>Undersample</source>
      <translation>欠采样</translation>
    </message>
    <message>
      <source>Oversample</source>
      <translation>过采样</translation>
    </message>
    <message>
      <source>Threshold moving</source>
      <translation>阈值移动</translation>
    </message>
    <message>
      <source>Moons</source>
      <translation>双月</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>同心圆</translation>
    </message>
    <message>
      <source>Blobs</source>
      <translation>团簇</translation>
    </message>
    <message>
      <source>XOR</source>
      <translation>异或</translation>
    </message>
    <message>
      <source>Spirals</source>
      <translation>螺旋</translation>
    </message>
    <message>
      <source>Imbalanced</source>
      <translation>类别不平衡</translation>
    </message>
    <message>
      <source>Iris</source>
      <translation>鸢尾花</translation>
    </message>
    <message>
      <source>Wine</source>
      <translation>葡萄酒</translation>
    </message>
    <message>
      <source>Breast cancer</source>
      <translation>乳腺癌</translation>
    </message>
    <message>
      <source>with intercept</source>
      <translation>含截距</translation>
    </message>
    <message>
      <source>no intercept</source>
      <translation>无截距</translation>
    </message>
    <message>
      <source>weights {value}</source>
      <translation>权重 {value}</translation>
    </message>
    <message>
      <source>balanced weights</source>
      <translation>平衡权重</translation>
    </message>
    <message>
      <source>+ … ({count} more)</source>
      <translation>+ …（另有 {count} 项）</translation>
    </message>
    <message>
      <source>Predict {name} where z ≥ {cut}.</source>
      <translation>当 z ≥ {cut} 时预测为 {name}。</translation>
    </message>
    <message>
      <source>Predict the class with the largest of {ratios}.</source>
      <translation>预测为 {ratios} 中最大者对应的类别。</translation>
    </message>
    <message>
      <source>train accuracy {share}</source>
      <translation>训练准确率 {share}</translation>
    </message>
    <message>
      <source>L1 ratio {value}</source>
      <translation>L1 比例 {value}</translation>
    </message>
    <message>
      <source>degree {value}</source>
      <translation>{value} 次</translation>
    </message>
    <message>
      <source>{value} classes</source>
      <translation>{value} 个类别</translation>
    </message>
    <message>
      <source>scaling: {value}</source>
      <translation>缩放：{value}</translation>
    </message>
    <message>
      <source>batch {value}</source>
      <translation>批量 {value}</translation>
    </message>
    <message>
      <source>test fraction {value}</source>
      <translation>测试比例 {value}</translation>
    </message>
    <message>
      <source>threshold {value}</source>
      <translation>阈值 {value}</translation>
    </message>
    <message>
      <source>seed {value}</source>
      <translation>种子 {value}</translation>
    </message>
    <message>
      <source>test accuracy {share}</source>
      <translation>测试准确率 {share}</translation>
    </message>
    <message>
      <source>This case is too far from the data for the model to score.</source>
      <translation>该样本离数据太远，模型无法计算。</translation>
    </message>
    <message>
      <source>LogisticRegression fits log-loss only.</source>
      <translation>LogisticRegression 只能拟合对数损失。</translation>
    </message>
    <message>
      <source>Only liblinear and saga can fit L1.</source>
      <translation>只有 liblinear 和 saga 支持 L1。</translation>
    </message>
    <message>
      <source>Only saga can fit the elastic net.</source>
      <translation>只有 saga 能拟合弹性网络。</translation>
    </message>
    <message>
      <source>liblinear has no softmax; use one-vs-rest.</source>
      <translation>liblinear 不支持 softmax，请改用一对其余。</translation>
    </message>
    <message>
      <source>liblinear needs λ above 0.</source>
      <translation>liblinear 要求 λ 大于 0。</translation>
    </message>
    <message>
      <source>With no weight left, the intercept is set from the classes' shares.</source>
      <translation>权重全为零，截距按各类别的比例设定。</translation>
    </message>
    <message>
      <source>θ, from start to optimum</source>
      <translation>θ，从起点指向最优解</translation>
    </message>
    <message>
      <source>θ, along the path</source>
      <translation>θ，沿路径方向</translation>
    </message>
    <message>
      <source>θ, sideways</source>
      <translation>θ，侧向</translation>
    </message>
    <message>
      <source>weight of {term}</source>
      <translation>{term} 的权重</translation>
    </message>
    <message>
      <source>Cross-validation needs a class with two or more training points.</source>
      <translation>交叉验证需要至少有一类含两个或更多训练样本。</translation>
    </message>
    <message>
      <source>The name “{name}” is taken.</source>
      <translation>名称“{name}”已被使用。</translation>
    </message>
    <message>
      <source>Length of a sepal, one of the outer, drooping parts of the flower</source>
      <translation>萼片（花外层下垂的部分）的长度</translation>
    </message>
    <message>
      <source>Width of a sepal, one of the outer, drooping parts of the flower</source>
      <translation>萼片（花外层下垂的部分）的宽度</translation>
    </message>
    <message>
      <source>Length of a petal, one of the inner, upright parts</source>
      <translation>花瓣（内层直立的部分）的长度</translation>
    </message>
    <message>
      <source>Width of a petal, one of the inner, upright parts</source>
      <translation>花瓣（内层直立的部分）的宽度</translation>
    </message>
    <message>
      <source>Alcohol, in per cent by volume</source>
      <translation>酒精的体积百分比</translation>
    </message>
    <message>
      <source>The acid that tastes of green apples</source>
      <translation>苹果酸，带青苹果的酸味</translation>
    </message>
    <message>
      <source>Minerals left when the wine is dried and burnt</source>
      <translation>酒蒸干并灼烧后剩下的矿物质</translation>
    </message>
    <message>
      <source>How much acid that ash can neutralise</source>
      <translation>这些灰分能中和多少酸</translation>
    </message>
    <message>
      <source>Magnesium, a mineral taken up from the soil</source>
      <translation>镁，从土壤中吸收的矿物质</translation>
    </message>
    <message>
      <source>All the phenols, which give colour and bitterness</source>
      <translation>酚类总量，决定颜色和苦味</translation>
    </message>
    <message>
      <source>The phenols that come mostly from skins and seeds</source>
      <translation>主要来自果皮和籽的酚类</translation>
    </message>
    <message>
      <source>The phenols that come mostly from the pulp</source>
      <translation>主要来自果肉的酚类</translation>
    </message>
    <message>
      <source>Tannins, which make the mouth feel dry</source>
      <translation>单宁，使口感发涩</translation>
    </message>
    <message>
      <source>How deep the colour is</source>
      <translation>颜色的深浅</translation>
    </message>
    <message>
      <source>The shade, from purple (low) to orange (high)</source>
      <translation>色调，从紫（低）到橙（高）</translation>
    </message>
    <message>
      <source>Ultraviolet light absorbed at 280 nm, divided by that at 315 nm</source>
      <translation>280 nm 与 315 nm 处紫外吸光度之比</translation>
    </message>
    <message>
      <source>The commonest amino acid in wine</source>
      <translation>葡萄酒中含量最多的氨基酸</translation>
    </message>
    <message>
      <source>Distance from a nucleus's centre to its outline</source>
      <translation>细胞核中心到轮廓的距离</translation>
    </message>
    <message>
      <source>Spread of the grey levels inside a nucleus</source>
      <translation>细胞核内灰度的离散程度</translation>
    </message>
    <message>
      <source>Length of a nucleus's outline</source>
      <translation>细胞核轮廓的长度</translation>
    </message>
    <message>
      <source>Area inside a nucleus's outline</source>
      <translation>细胞核轮廓内的面积</translation>
    </message>
    <message>
      <source>Local changes in radius (higher is rougher)</source>
      <translation>半径的局部变化（越大越粗糙）</translation>
    </message>
    <message>
      <source>Squared perimeter relative to area (lowest for a circle)</source>
      <translation>周长的平方与面积之比（圆形最小）</translation>
    </message>
    <message>
      <source>Depth of the dents in the outline</source>
      <translation>轮廓凹陷的深度</translation>
    </message>
    <message>
      <source>How much of the outline lies in dents</source>
      <translation>轮廓中凹陷部分的多少</translation>
    </message>
    <message>
      <source>Mismatch between the two halves (higher is more lopsided)</source>
      <translation>两半之间的差异（越大越不对称）</translation>
    </message>
    <message>
      <source>How ragged the outline is</source>
      <translation>轮廓的曲折程度</translation>
    </message>
    <message>
      <source>{meaning}, averaged over the nuclei</source>
      <translation>{meaning}，取各细胞核的均值</translation>
    </message>
    <message>
      <source>{meaning}: the standard error of its mean</source>
      <translation>{meaning}：均值的标准误</translation>
    </message>
    <message>
      <source>{meaning}: the mean of the three largest</source>
      <translation>{meaning}：最大三个值的均值</translation>
    </message>
    <message>
      <source>Flowers of three species of iris, measured in centimetres.</source>
      <translation>三种鸢尾的花，单位为厘米。</translation>
    </message>
    <message>
      <source>Chemical analyses of Italian wines made from three varieties of grape.</source>
      <translation>用三个葡萄品种酿造的意大利葡萄酒的化学分析。</translation>
    </message>
    <message>
      <source>Cell nuclei from breast tumours, outlined under a microscope. Each of ten measurements comes as its mean, its standard error and its worst.</source>
      <translation>显微镜下勾出轮廓的乳腺肿瘤细胞核。十项测量各有均值、标准误和最差值。</translation>
    </message>
    <message>
      <source>There are more rows than the limit of {limit:,}.</source>
      <translation>行数超过了 {limit:,} 的上限。</translation>
    </message>
    <message>
      <source>{columns:,} columns at degree {degree} make more terms than the limit of {limit:,}.</source>
      <translation>{columns:,} 列在 {degree} 次时产生的项数超过了上限 {limit:,}。</translation>
    </message>
    <message>
      <source>{columns:,} columns at degree {degree} make {terms:,} terms; the limit is {limit:,}.</source>
      <translation>{columns:,} 列在 {degree} 次下共有 {terms:,} 项，上限为 {limit:,} 项。</translation>
    </message>
    <message>
      <source>{rows:,} rows × {terms:,} terms is over the limit of {limit:,}.</source>
      <translation>{rows:,} 行 × {terms:,} 项超过了 {limit:,} 的上限。</translation>
    </message>
    <message>
      <source>A range is a lower and a higher number for each axis, as in -5, 5, 0, 1.</source>
      <translation>范围是每条坐标轴的下限和上限，例如 -5, 5, 0, 1。</translation>
    </message>
    <message>
      <source>{name} cannot be {value}; it takes {allowed}.</source>
      <translation>{name} 不能取 {value}，允许的取值为 {allowed}。</translation>
    </message>
    <message>
      <source>These values overflow at this degree. Try a lower one.</source>
      <translation>在此多项式次数下数值会溢出，请降低次数。</translation>
    </message>
    <message>
      <source>Compare one setting at two to {most} values.</source>
      <translation>请为一项设置选择 2 到 {most} 个值进行对比。</translation>
    </message>
    <message>
      <source>These values overflow at this degree unless they are scaled.</source>
      <translation>若不缩放，在此多项式次数下数值会溢出。</translation>
    </message>
    <message>
      <source>The saved weights do not fit the saved model.</source>
      <translation>保存的权重与保存的模型不匹配。</translation>
    </message>
    <message>
      <source>Squared loss gives no odds, so its cut stays at 0.5.</source>
      <translation>平方损失不给出几率，因此阈值固定为 0.5。</translation>
    </message>
    <message>
      <source>Newton's method needs a second derivative, and L1 has none at zero.</source>
      <translation>牛顿法需要二阶导数，而 L1 在零点不可导。</translation>
    </message>
    <message>
      <source>Squared loss fits 0/1 labels, so it needs two classes.</source>
      <translation>平方损失拟合 0/1 标签，只适用于两个类别。</translation>
    </message>
    <message>
      <source>A threshold needs two classes.</source>
      <translation>阈值只适用于两个类别。</translation>
    </message>
    <message>
      <source>Starting weights need points of two classes first.</source>
      <translation>两个类别都有样本后才能设置初始权重。</translation>
    </message>
    <message>
      <source>Starting weights must be ordinary, finite numbers.</source>
      <translation>初始权重必须是有限的普通数值。</translation>
    </message>
    <message>
      <source>This model needs {needed} starting weights, intercept first, not {given}.</source>
      <translation>此模型需要 {needed} 个初始权重（截距在前），而不是 {given} 个。</translation>
    </message>
    <message>
      <source>With no intercept, the starting intercept must be 0.</source>
      <translation>没有截距时，初始截距必须为 0。</translation>
    </message>
    <message>
      <source>A drawn line divides two classes.</source>
      <translation>画线只能划分两个类别。</translation>
    </message>
    <message>
      <source>Canvas</source>
      <translation>画布</translation>
    </message>
    <message>
      <source>Loss curve</source>
      <translation>损失曲线</translation>
    </message>
    <message>
      <source>Weights</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>Surface</source>
      <translation>曲面</translation>
    </message>
    <message>
      <source>Sigmoid</source>
      <translation>Sigmoid</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>评估</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>系数</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation>ROC 曲线</translation>
    </message>
    <message>
      <source>Precision-recall</source>
      <translation>精确率-召回率</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>校准曲线</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>学习曲线</translation>
    </message>
    <message>
      <source>Probability in 3D</source>
      <translation>三维概率曲面</translation>
    </message>
    <message>
      <source>Score in 3D</source>
      <translation>三维得分曲面</translation>
    </message>
    <message>
      <source>Loss in 3D</source>
      <translation>三维损失曲面</translation>
    </message>
    <message>
      <source>pinned when solved</source>
      <translation>求解后保留</translation>
    </message>
    <message>
      <source>pinned at step {step:,}</source>
      <translation>保留于第 {step:,} 步</translation>
    </message>
    <message>
      <source>{settings}, pinned</source>
      <translation>{settings}（已保留）</translation>
    </message>
    <message>
      <source>mean {score}</source>
      <translation>平均{score}</translation>
    </message>
    <message>
      <source>test {score}</source>
      <translation>测试{score}</translation>
    </message>
    <message>
      <source>train {score}</source>
      <translation>训练{score}</translation>
    </message>
    <message>
      <source>diverged</source>
      <translation>已发散</translation>
    </message>
    <message>
      <source>separable</source>
      <translation>线性可分</translation>
    </message>
    <message>
      <source>accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <source>recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>precision</source>
      <translation>精确率</translation>
    </message>
    <message>
      <source>prediction h</source>
      <translation>预测值 h</translation>
    </message>
    <message>
      <source>probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <source>log-odds of {name}</source>
      <translation>{name} 的对数几率</translation>
    </message>
    <message>
      <source>Click to place points.
Shift-click places the next class.</source>
      <translation>单击放置样本点。
按住 Shift 单击可放置下一类别。</translation>
    </message>
    <message>
      <source>at</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Point {n}, from all its columns</source>
      <translation>样本 {n}（按其全部列计算）</translation>
    </message>
    <message>
      <source>true class</source>
      <translation>真实类别</translation>
    </message>
    <message>
      <source>Slice: other columns at their means</source>
      <translation>切片：其余各列取均值</translation>
    </message>
    <message>
      <source>sum</source>
      <translation>合计</translation>
    </message>
    <message>
      <source>Slice</source>
      <translation>切片</translation>
    </message>
    <message>
      <source>under {level} sure</source>
      <translation>置信度低于 {level}</translation>
    </message>
    <message>
      <source>{count} models; θ and J are their means</source>
      <translation>{count} 个模型；θ 和 J 为其均值</translation>
    </message>
    <message>
      <source>probability of the likeliest class</source>
      <translation>最可能类别的概率</translation>
    </message>
    <message>
      <source>A slice at {values}; the other columns are at their means.</source>
      <translation>切片：{values}；其余各列取均值。</translation>
    </message>
    <message>
      <source>test point under {level} sure</source>
      <translation>把握不足 {level} 的测试样本</translation>
    </message>
    <message>
      <source>{what} for {settings}</source>
      <translation>{what}（{settings}）</translation>
    </message>
    <message>
      <source>A slice: the other columns are at their means.</source>
      <translation>切片：其余各列取均值。</translation>
    </message>
    <message>
      <source>A slice at {values}.</source>
      <translation>切片：{values}。</translation>
    </message>
    <message>
      <source>{name} (positive)</source>
      <translation>{name}（正类）</translation>
    </message>
    <message>
      <source>misclassified</source>
      <translation>分类错误</translation>
    </message>
    <message>
      <source>test point</source>
      <translation>测试样本</translation>
    </message>
    <message>
      <source>left out</source>
      <translation>未采用</translation>
    </message>
    <message>
      <source>repeated</source>
      <translation>重复采样</translation>
    </message>
    <message>
      <source>synthetic</source>
      <translation>合成样本</translation>
    </message>
    <message>
      <source>next batch</source>
      <translation>下一批</translation>
    </message>
    <message>
      <source>The rows have been edited.</source>
      <translation>数据行已被修改。</translation>
    </message>
    <message>
      <source>Size shows each point's share of the gradient.</source>
      <translation>点的大小表示其对梯度的贡献。</translation>
    </message>
    <message>
      <source>lead in probability over the next class</source>
      <translation>概率领先第二名的幅度</translation>
    </message>
    <message>
      <source>Your case</source>
      <translation>输入的样本</translation>
    </message>
    <message>
      <source>Log-odds of {name}, in the data's units</source>
      <translation>{name} 的对数几率（数据原单位）</translation>
    </message>
    <message>
      <source>Coefficients, in the data's units</source>
      <translation>系数（数据原单位）</translation>
    </message>
    <message>
      <source>No standard errors: {reason}.</source>
      <translation>没有标准误：{reason}。</translation>
    </message>
    <message>
      <source>… and {count:,} more lines</source>
      <translation>…另有 {count:,} 行</translation>
    </message>
    <message>
      <source>95% interval</source>
      <translation>95% 置信区间</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>Loss J</source>
      <translation>损失 J</translation>
    </message>
    <message>
      <source>step</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>optimum</source>
      <translation>最优值</translation>
    </message>
    <message>
      <source>train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>thin lines: test</source>
      <translation>细线：测试集</translation>
    </message>
    <message>
      <source>Squared error</source>
      <translation>平方误差</translation>
    </message>
    <message>
      <source>This fills in once two classes have points.</source>
      <translation>两个类别都有样本后，这里会显示内容。</translation>
    </message>
    <message>
      <source>Each class against the rest, on the training points.</source>
      <translation>每一类对其余各类，基于训练样本。</translation>
    </message>
    <message>
      <source>{name}: AP {area}</source>
      <translation>{name}：平均精确率 {area}</translation>
    </message>
    <message>
      <source>Squared loss gives no probabilities.</source>
      <translation>平方损失不给出概率。</translation>
    </message>
    <message>
      <source>predicted probability</source>
      <translation>预测概率</translation>
    </message>
    <message>
      <source>observed share</source>
      <translation>实际比例</translation>
    </message>
    <message>
      <source>Each class against the rest, on the test points.</source>
      <translation>每一类对其余各类，基于测试样本。</translation>
    </message>
    <message>
      <source>Markers show the present decisions.</source>
      <translation>标记点为当前的判定。</translation>
    </message>
    <message>
      <source>{name}: Brier {score}</source>
      <translation>{name}：Brier 分数 {score}</translation>
    </message>
    <message>
      <source>calibrated</source>
      <translation>完全校准</translation>
    </message>
    <message>
      <source>guessing</source>
      <translation>随机猜测</translation>
    </message>
    <message>
      <source>Bars are 95% intervals.</source>
      <translation>竖线为 95% 置信区间。</translation>
    </message>
    <message>
      <source>boundary</source>
      <translation>决策边界</translation>
    </message>
    <message>
      <source>boundary, where {equation}</source>
      <translation>决策边界，即 {equation} 处</translation>
    </message>
    <message>
      <source>score z</source>
      <translation>得分 z</translation>
    </message>
    <message>
      <source>Each point is at the score of its own class.</source>
      <translation>每个点位于其所属类别的得分处。</translation>
    </message>
    <message>
      <source>Only the highest sheet is drawn.</source>
      <translation>只画出最高的曲面。</translation>
    </message>
    <message>
      <source>{count:,} of the points are drawn.</source>
      <translation>只画出其中 {count:,} 个点。</translation>
    </message>
    <message>
      <source>{name}: AUC {area}</source>
      <translation>{name}：AUC {area}</translation>
    </message>
    <message>
      <source>false positive rate</source>
      <translation>假正例率</translation>
    </message>
    <message>
      <source>true positive rate</source>
      <translation>真正例率</translation>
    </message>
    <message>
      <source>Under {level} sure: {count:,}</source>
      <translation>置信度低于 {level}：{count:,} 个</translation>
    </message>
    <message>
      <source>FP rate</source>
      <translation>假正例率</translation>
    </message>
    <message>
      <source>TP rate</source>
      <translation>真正例率</translation>
    </message>
    <message>
      <source>specificity</source>
      <translation>特异度</translation>
    </message>
    <message>
      <source>predicted</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>true</source>
      <translation>真实</translation>
    </message>
    <message>
      <source>Test, under {level} sure: {count:,}</source>
      <translation>测试样本中把握不足 {level}：{count:,}</translation>
    </message>
    <message>
      <source>true → predicted</source>
      <translation>真实 → 预测</translation>
    </message>
    <message>
      <source>test point {n}</source>
      <translation>测试样本 {n}</translation>
    </message>
    <message>
      <source>point {n}</source>
      <translation>样本 {n}</translation>
    </message>
    <message>
      <source>cost</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>h, the probability of {name}</source>
      <translation>h，{name} 的概率</translation>
    </message>
    <message>
      <source>z, the log-odds of {name}</source>
      <translation>z：{name} 的对数几率</translation>
    </message>
    <message>
      <source>true class: {name}</source>
      <translation>真实类别：{name}</translation>
    </message>
    <message>
      <source>cost = {value}</source>
      <translation>代价 = {value}</translation>
    </message>
    <message>
      <source>Click a point to see its numbers.</source>
      <translation>单击一个样本，查看它的各项数值。</translation>
    </message>
    <message>
      <source>threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>{name} against the rest</source>
      <translation>{name} 对其余</translation>
    </message>
    <message>
      <source>odds of {name} = {value}</source>
      <translation>{name} 的几率 = {value}</translation>
    </message>
    <message>
      <source>unit step</source>
      <translation>单位阶跃</translation>
    </message>
    <message>
      <source>distribution</source>
      <translation>分布函数</translation>
    </message>
    <message>
      <source>density</source>
      <translation>密度函数</translation>
    </message>
    <message>
      <source>far points are at the edge</source>
      <translation>远处的点画在边缘</translation>
    </message>
    <message>
      <source>mean J</source>
      <translation>平均 J</translation>
    </message>
    <message>
      <source>scaled term</source>
      <translation>缩放后的项</translation>
    </message>
    <message>
      <source>next θ</source>
      <translation>下一步 θ</translation>
    </message>
    <message>
      <source>In centred columns:</source>
      <translation>各列中心化后：</translation>
    </message>
    <message>
      <source>change</source>
      <translation>变化量</translation>
    </message>
    <message>
      <source>log-likelihood = {value}</source>
      <translation>对数似然 = {value}</translation>
    </message>
    <message>
      <source>descent on squared error</source>
      <translation>平方误差上的下降</translation>
    </message>
    <message>
      <source>this run</source>
      <translation>本次训练</translation>
    </message>
    <message>
      <source>descent on squared error, to step {step:,}</source>
      <translation>平方误差上的下降（至第 {step:,} 步）</translation>
    </message>
    <message>
      <source>Loss without the penalty</source>
      <translation>不含正则化项的损失</translation>
    </message>
    <message>
      <source>a slice through {count:,} weights</source>
      <translation>{count:,} 个权重的一个切片</translation>
    </message>
    <message>
      <source>optimum of log-loss</source>
      <translation>对数损失的最优解</translation>
    </message>
    <message>
      <source>equal penalty</source>
      <translation>正则化项等值线</translation>
    </message>
    <message>
      <source>least loss</source>
      <translation>损失最小处</translation>
    </message>
    <message>
      <source>descent on log-loss</source>
      <translation>对数损失上的下降</translation>
    </message>
    <message>
      <source>no optimum: the classes are separable</source>
      <translation>无最优解：类别线性可分</translation>
    </message>
    <message>
      <source>from {count:,} points</source>
      <translation>基于 {count:,} 个样本</translation>
    </message>
    <message>
      <source>λ = 0: no penalty</source>
      <translation>λ = 0：无正则化项</translation>
    </message>
    <message>
      <source>other weights at their optimum</source>
      <translation>其余权重取最优值</translation>
    </message>
    <message>
      <source>bootstrap refits</source>
      <translation>自助法重拟合</translation>
    </message>
    <message>
      <source>To see the uncertainty, turn off log-odds under Data.</source>
      <translation>要查看不确定性，请在“数据”中关闭对数几率图。</translation>
    </message>
    <message>
      <source>95% band</source>
      <translation>95% 置信带</translation>
    </message>
    <message>
      <source>No band: {reason}.</source>
      <translation>没有置信带：{reason}。</translation>
    </message>
    <message>
      <source>{count}-fold CV ± std. error</source>
      <translation>{count} 折交叉验证 ± 标准误</translation>
    </message>
    <message>
      <source>best λ = {value}</source>
      <translation>最佳 λ = {value}</translation>
    </message>
    <message>
      <source>best degree {value}</source>
      <translation>最佳多项式次数 {value}</translation>
    </message>
    <message>
      <source>degree</source>
      <translation>多项式次数</translation>
    </message>
    <message>
      <source>training rows</source>
      <translation>训练样本数</translation>
    </message>
    <message>
      <source>loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>{used:,} of {total:,} terms are non-zero</source>
      <translation>{total:,} 项中有 {used:,} 项非零</translation>
    </message>
    <message>
      <source>for {name}</source>
      <translation>对应 {name}</translation>
    </message>
    <message>
      <source>scaled weights</source>
      <translation>缩放后的权重</translation>
    </message>
    <message>
      <source>largest first</source>
      <translation>从大到小</translation>
    </message>
    <message>
      <source>Something went wrong, but your work is safe: {error}</source>
      <translation>出现错误，但你的工作未受影响：{error}</translation>
    </message>
    <message>
      <source>Autosave failed. {reason}</source>
      <translation>自动保存失败。{reason}</translation>
    </message>
    <message>
      <source>{count:,} points</source>
      <translation>{count:,} 个点</translation>
    </message>
    <message>
      <source>There is no run to pin yet.</source>
      <translation>还没有可保留的训练结果。</translation>
    </message>
    <message>
      <source>Scene {number}</source>
      <translation>场景 {number}</translation>
    </message>
    <message>
      <source>Four runs are pinned already. Unpin one first.</source>
      <translation>已保留四次训练，请先取消一个。</translation>
    </message>
    <message>
      <source>Pinned. Change a setting and restart to compare.</source>
      <translation>已保留。修改设置并重新开始即可对比。</translation>
    </message>
    <message>
      <source>The canvas is full of annotations. X wipes them.</source>
      <translation>画布上的批注已满。按 X 清除。</translation>
    </message>
    <message>
      <source>The steps before this one were not kept. Restart runs afresh.</source>
      <translation>此前的步骤未被保留。可重新开始训练。</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>正在加载…</translation>
    </message>
    <message>
      <source>Finding a stable rate…</source>
      <translation>正在寻找稳定的学习率…</translation>
    </message>
    <message>
      <source>Fitting with scikit-learn…</source>
      <translation>正在用 scikit-learn 拟合…</translation>
    </message>
    <message>
      <source>Cross-validating…</source>
      <translation>正在交叉验证…</translation>
    </message>
    <message>
      <source>Linear regression, with a stable rate: α = {rate}.</source>
      <translation>线性回归，已采用稳定的学习率：α = {rate}。</translation>
    </message>
    <message>
      <source>scikit-learn: J = {loss}</source>
      <translation>scikit-learn：J = {loss}</translation>
    </message>
    <message>
      <source>Iterations: {count:,}</source>
      <translation>迭代次数：{count:,}</translation>
    </message>
    <message>
      <source>Cross-validation chose λ = {value}.</source>
      <translation>交叉验证选出 λ = {value}。</translation>
    </message>
    <message>
      <source>Measuring the uncertainty…</source>
      <translation>正在估计不确定性…</translation>
    </message>
    <message>
      <source>Exporting {name}…</source>
      <translation>正在导出 {name}…</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>The picture is on the clipboard.</source>
      <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
      <source>Copying the picture…</source>
      <translation>正在复制图片…</translation>
    </message>
    <message>
      <source>The equation is on the clipboard.</source>
      <translation>方程已复制到剪贴板。</translation>
    </message>
    <message>
      <source>The data is still opening. Export it in a moment.</source>
      <translation>数据仍在打开，请稍后再导出。</translation>
    </message>
    <message>
      <source>Exported {name}, without your table's rows.</source>
      <translation>已导出 {name}，其中不含表格的数据行。</translation>
    </message>
    <message>
      <source>Exported {name}.</source>
      <translation>已导出 {name}。</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>位置(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
    <message>
      <source>Opening {name}…</source>
      <translation>正在打开 {name}…</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Your edits to the points are not in this table. Undo brings them back.</source>
      <translation>此表格不含你对样本点的修改。撤销即可恢复。</translation>
    </message>
    <message>
      <source>Reading the table…</source>
      <translation>正在读取表格…</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Documents, tables and pictures</source>
      <translation>文档、表格和图片</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>{name} does not hold this table. Choose where to save it.</source>
      <translation>{name} 中没有这张表格，请选择保存位置。</translation>
    </message>
    <message>
      <source>{name} was changed by another window or program. Choose where to save yours.</source>
      <translation>{name} 已被其他窗口或程序修改，请选择保存位置。</translation>
    </message>
    <message>
      <source>Logit Lab documents</source>
      <translation>Logit Lab 文档</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存为</translation>
    </message>
    <message>
      <source>There is no table or file to paste.</source>
      <translation>没有可粘贴的表格或文件。</translation>
    </message>
    <message>
      <source>Saved {name}.</source>
      <translation>已保存 {name}。</translation>
    </message>
    <message>
      <source>untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation>数据(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>课程(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>最近使用</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Present on</source>
      <translation>演示屏幕</translation>
    </message>
    <message>
      <source>Go to a lesson</source>
      <translation>转到课程</translation>
    </message>
    <message>
      <source>Autosaved {when}</source>
      <translation>自动保存于 {when}</translation>
    </message>
    <message>
      <source>Older</source>
      <translation>更早</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Nothing yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>Unsaved work</source>
      <translation>未保存的工作</translation>
    </message>
    <message>
      <source>Some of your work is not saved, and quitting would lose it.</source>
      <translation>部分工作尚未保存，退出会将其丢失。</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Logit Lab will quit once it has finished saving or copying.</source>
      <translation>保存或复制完成后，Logit Lab 将退出。</translation>
    </message>
    <message>
      <source>It is work that you have since replaced. Undo brings it back.</source>
      <translation>这是后来被替换掉的工作，撤销即可找回。</translation>
    </message>
    <message>
      <source>Quit and lose it</source>
      <translation>退出并丢弃</translation>
    </message>
    <message>
      <source>Your last work could not be restored, and is set aside under File ▸ Recent.</source>
      <translation>上次的工作无法恢复，已另存于“文件 ▸ 最近使用”。</translation>
    </message>
    <message>
      <source>Restoring your work…</source>
      <translation>正在恢复你的工作…</translation>
    </message>
    <message>
      <source>Your work is as you left it.</source>
      <translation>已恢复到你离开时的状态。</translation>
    </message>
    <message>
      <source>The autosaved work cannot be restored. {reason}</source>
      <translation>无法恢复自动保存的工作。{reason}</translation>
    </message>
    <message>
      <source>A picture, a video or a web page.</source>
      <translation>图片、视频或网页。</translation>
    </message>
    <message>
      <source>Copy the board as a picture. Ctrl+C copies the pane under the pointer.</source>
      <translation>将整个面板复制为图片。Ctrl+C 复制指针下的窗格。</translation>
    </message>
    <message>
      <source>Remove every point, also those out of view.</source>
      <translation>删除所有样本点，包括视野之外的。</translation>
    </message>
    <message>
      <source>Jump to the optimum, and stay on it as you edit.</source>
      <translation>直接跳到最优解，并在编辑时始终保持最优。</translation>
    </message>
    <message>
      <source>Full screen, for the lecture hall. Esc comes back.</source>
      <translation>全屏显示，适合课堂。按 Esc 返回。</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Export a figure…</source>
      <translation>导出图形…</translation>
    </message>
    <message>
      <source>Repeat the last export</source>
      <translation>重复上次导出</translation>
    </message>
    <message>
      <source>Export points as CSV…</source>
      <translation>将样本导出为 CSV…</translation>
    </message>
    <message>
      <source>Export as Python…</source>
      <translation>导出为 Python…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Copy picture</source>
      <translation>复制图片</translation>
    </message>
    <message>
      <source>Copy the equation</source>
      <translation>复制方程</translation>
    </message>
    <message>
      <source>Copy the coefficients</source>
      <translation>复制系数</translation>
    </message>
    <message>
      <source>Copy the coefficients as LaTeX</source>
      <translation>将系数复制为 LaTeX</translation>
    </message>
    <message>
      <source>Paste a table</source>
      <translation>粘贴表格</translation>
    </message>
    <message>
      <source>Choose columns…</source>
      <translation>选择列…</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>查看</translation>
    </message>
    <message>
      <source>Changes nothing. Click a point to select it; drag to pan.</source>
      <translation>不做任何修改。单击选中一个点，拖动可平移。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Click to place a point; Shift-click places the next class. Drag to pan.</source>
      <translation>单击放置样本点；按住 Shift 单击放置下一类别；拖动可平移。</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>喷笔</translation>
    </message>
    <message>
      <source>Spray many points at once.</source>
      <translation>一次喷出许多样本点。</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>Drag a point, or drag a box round several.</source>
      <translation>拖动一个点，或拖出方框选中多个点。</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>擦除</translation>
    </message>
    <message>
      <source>Rub points out. A right-click removes one with any tool.</source>
      <translation>擦掉样本点。使用任何工具时，右键单击都可删除一个点。</translation>
    </message>
    <message>
      <source>Draw a starting line</source>
      <translation>画一条初始直线</translation>
    </message>
    <message>
      <source>Pen</source>
      <translation>画笔</translation>
    </message>
    <message>
      <source>Draw freehand. A right-click removes a stroke.</source>
      <translation>徒手绘制。右键单击可删除一笔。</translation>
    </message>
    <message>
      <source>Arrow</source>
      <translation>箭头</translation>
    </message>
    <message>
      <source>Drag from the tail to the tip.</source>
      <translation>从箭尾拖到箭头。</translation>
    </message>
    <message>
      <source>Text label</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>Click and type. Drag a label to move it.</source>
      <translation>单击后输入。拖动文字可移动。</translation>
    </message>
    <message>
      <source>Probe</source>
      <translation>探针</translation>
    </message>
    <message>
      <source>Click to leave a probe that shows the probability there.</source>
      <translation>单击放置探针，持续显示该处的概率。</translation>
    </message>
    <message>
      <source>Wipe the annotations</source>
      <translation>清除批注</translation>
    </message>
    <message>
      <source>Name this class…</source>
      <translation>命名此类别…</translation>
    </message>
    <message>
      <source>Next class</source>
      <translation>下一类别</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <source>Delete selected points</source>
      <translation>删除选中的点</translation>
    </message>
    <message>
      <source>Clear the canvas</source>
      <translation>清空画布</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>One step</source>
      <translation>前进一步</translation>
    </message>
    <message>
      <source>One step back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <source>Solve</source>
      <translation>求解</translation>
    </message>
    <message>
      <source>Apply the remedy</source>
      <translation>采用建议</translation>
    </message>
    <message>
      <source>Pin this run</source>
      <translation>保留本次训练以对比</translation>
    </message>
    <message>
      <source>Unpin the newest</source>
      <translation>取消最近的保留</translation>
    </message>
    <message>
      <source>Raise α</source>
      <translation>增大 α</translation>
    </message>
    <message>
      <source>Lower α</source>
      <translation>减小 α</translation>
    </message>
    <message>
      <source>Raise λ</source>
      <translation>增大 λ</translation>
    </message>
    <message>
      <source>Lower λ</source>
      <translation>减小 λ</translation>
    </message>
    <message>
      <source>Raise the degree</source>
      <translation>提高多项式次数</translation>
    </message>
    <message>
      <source>Lower the degree</source>
      <translation>降低多项式次数</translation>
    </message>
    <message>
      <source>Fit to data</source>
      <translation>适应数据范围</translation>
    </message>
    <message>
      <source>Reset the view</source>
      <translation>重置视图</translation>
    </message>
    <message>
      <source>Type the range…</source>
      <translation>输入范围…</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Probability shading</source>
      <translation>概率着色</translation>
    </message>
    <message>
      <source>Probability contours</source>
      <translation>概率等高线</translation>
    </message>
    <message>
      <source>Colour bar</source>
      <translation>色标</translation>
    </message>
    <message>
      <source>Trail of earlier boundaries</source>
      <translation>先前边界的轨迹</translation>
    </message>
    <message>
      <source>Mark misclassified points</source>
      <translation>标出分类错误的点</translation>
    </message>
    <message>
      <source>Bootstrap boundaries</source>
      <translation>自助法边界</translation>
    </message>
    <message>
      <source>Log axis for the loss</source>
      <translation>损失使用对数坐标</translation>
    </message>
    <message>
      <source>Next view in this pane</source>
      <translation>此窗格的下一个视图</translation>
    </message>
    <message>
      <source>Enlarge this pane</source>
      <translation>放大此窗格</translation>
    </message>
    <message>
      <source>Add a pane</source>
      <translation>添加窗格</translation>
    </message>
    <message>
      <source>Next theme</source>
      <translation>下一主题</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Leave presenting</source>
      <translation>退出演示</translation>
    </message>
    <message>
      <source>Pointer spotlight</source>
      <translation>指针聚光灯</translation>
    </message>
    <message>
      <source>Start the lessons</source>
      <translation>开始课程</translation>
    </message>
    <message>
      <source>Revert the scene</source>
      <translation>还原场景</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清空</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适应</translation>
    </message>
    <message>
      <source>Go back to the scene as it was captured.</source>
      <translation>回到捕获时的场景。</translation>
    </message>
    <message>
      <source>Revert</source>
      <translation>还原</translation>
    </message>
    <message>
      <source>First scene</source>
      <translation>第一个场景</translation>
    </message>
    <message>
      <source>Last scene</source>
      <translation>最后一个场景</translation>
    </message>
    <message>
      <source>Blank the screen</source>
      <translation>黑屏</translation>
    </message>
    <message>
      <source>Pick a lesson or scene…</source>
      <translation>选择课程或场景…</translation>
    </message>
    <message>
      <source>Capture scene</source>
      <translation>捕获场景</translation>
    </message>
    <message>
      <source>Captured as “{title}”.</source>
      <translation>已捕获为“{title}”。</translation>
    </message>
    <message>
      <source>Show or hide the notes of this scene.</source>
      <translation>显示或隐藏本场景的备注。</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>The steps to show side by side, such as 0, 5, 50, 500.</source>
      <translation>要并排显示的步数，例如 0, 5, 50, 500。</translation>
    </message>
    <message>
      <source>Anyone who gets the picture can then read every row of your table.</source>
      <translation>任何得到此图片的人都能读出表格中的每一行。</translation>
    </message>
    <message>
      <source>Drop this picture on Logit Lab to reopen the experiment.</source>
      <translation>将此图片拖入 Logit Lab 即可重新打开实验。</translation>
    </message>
    <message>
      <source>Export a figure</source>
      <translation>导出图形</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Content</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>版式</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>The whole board</source>
      <translation>整个面板</translation>
    </message>
    <message>
      <source>This needs a deck of scenes, and PDF or a web page.</source>
      <translation>需要已有场景，并选择 PDF 或网页。</translation>
    </message>
    <message>
      <source>One figure</source>
      <translation>单幅图形</translation>
    </message>
    <message>
      <source>Filmstrip of steps</source>
      <translation>分镜图</translation>
    </message>
    <message>
      <source>Whole deck</source>
      <translation>整套场景</translation>
    </message>
    <message>
      <source>Points, lines and text stay sharp at any size.</source>
      <translation>点、线和文字在任何尺寸下都保持清晰。</translation>
    </message>
    <message>
      <source>Your table's rows stay out of the picture, so it cannot be reopened.</source>
      <translation>图片中不含表格数据，因此无法重新打开。</translation>
    </message>
    <message>
      <source>An animation shows the steps one after another.</source>
      <translation>动画会依次显示各步。</translation>
    </message>
    <message>
      <source>Black and white</source>
      <translation>黑白</translation>
    </message>
    <message>
      <source>Type numbers, such as 0, 1, 100.</source>
      <translation>请输入数字，例如 0, 1, 100。</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>图例</translation>
    </message>
    <message>
      <source>Caption with the settings</source>
      <translation>附上设置说明</translation>
    </message>
    <message>
      <source>Letter the plots (a), (b), …</source>
      <translation>为子图标注 (a)、(b)…</translation>
    </message>
    <message>
      <source>Transparent background</source>
      <translation>透明背景</translation>
    </message>
    <message>
      <source>Embed my table's rows</source>
      <translation>嵌入我的表格数据</translation>
    </message>
    <message>
      <source>Solved at each value, on axes that hold still.</source>
      <translation>在每个取值下求解，坐标轴保持不动。</translation>
    </message>
    <message>
      <source>Values such as 0, 1, 100. Leave it empty to go through the whole range.</source>
      <translation>例如 0, 1, 100。留空则遍历整个范围。</translation>
    </message>
    <message>
      <source>One file that plays in any browser, offline and on a phone too.</source>
      <translation>单个文件，可在任何浏览器中播放，离线或在手机上均可。</translation>
    </message>
    <message>
      <source>The run up to this step, with every early step and then longer strides.</source>
      <translation>到当前步为止的训练过程：前期逐步显示，之后间隔渐大。</translation>
    </message>
    <message>
      <source>Once round, starting from the angle on show.</source>
      <translation>从当前角度开始旋转一周。</translation>
    </message>
    <message>
      <source>The same number of steps at each value, on axes that hold still.</source>
      <translation>每个取值训练相同的步数，坐标轴保持不动。</translation>
    </message>
    <message>
      <source>Animate</source>
      <translation>动画内容</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>取值</translation>
    </message>
    <message>
      <source>The whole range</source>
      <translation>整个范围</translation>
    </message>
    <message>
      <source>The steps of the run</source>
      <translation>训练的各步</translation>
    </message>
    <message>
      <source>A 3D view turning</source>
      <translation>旋转三维视图</translation>
    </message>
    <message>
      <source>Sliders</source>
      <translation>滑块</translation>
    </message>
    <message>
      <source>Export as Python</source>
      <translation>导出为 Python</translation>
    </message>
    <message>
      <source>Anyone who gets the script can then read every row of your table.</source>
      <translation>任何拿到此脚本的人都能读到表格的每一行。</translation>
    </message>
    <message>
      <source>Your table's rows stay out of the script. It reads them from the file that “Export points as CSV” writes, which you name when you run it.</source>
      <translation>脚本中不含表格的数据行。运行时请指定“将样本导出为 CSV”生成的文件，脚本会从中读取数据。</translation>
    </message>
    <message>
      <source>Slide, 16:9</source>
      <translation>幻灯片，16:9</translation>
    </message>
    <message>
      <source>Slide, 4:3</source>
      <translation>幻灯片，4:3</translation>
    </message>
    <message>
      <source>Slide, 4K</source>
      <translation>幻灯片，4K</translation>
    </message>
    <message>
      <source>Web, 720p</source>
      <translation>网页，720p</translation>
    </message>
    <message>
      <source>Journal column</source>
      <translation>期刊单栏</translation>
    </message>
    <message>
      <source>Full page width</source>
      <translation>通栏</translation>
    </message>
    <message>
      <source>Beamer, 16:9</source>
      <translation>Beamer，16:9</translation>
    </message>
    <message>
      <source>The size of the labels on paper. Lines and markers follow it.</source>
      <translation>文字印在纸上的大小。线条和标记随之缩放。</translation>
    </message>
    <message>
      <source>A width or a height must be a number.</source>
      <translation>宽度和高度必须是数字。</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>尺寸</translation>
    </message>
    <message>
      <source>Custom</source>
      <translation>自定义</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽度</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Font size</source>
      <translation>字号</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Resolution</source>
      <translation>分辨率</translation>
    </message>
    <message>
      <source>Click</source>
      <translation>单击</translation>
    </message>
    <message>
      <source>Place a point</source>
      <translation>放置样本点</translation>
    </message>
    <message>
      <source>{key}-click</source>
      <translation>{key}+单击</translation>
    </message>
    <message>
      <source>Place the next class</source>
      <translation>放置下一类别</translation>
    </message>
    <message>
      <source>Right-click</source>
      <translation>右键单击</translation>
    </message>
    <message>
      <source>Remove a point</source>
      <translation>删除样本点</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>滚轮</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>缩放</translation>
    </message>
    <message>
      <source>{key}-drag</source>
      <translation>{key}+拖动</translation>
    </message>
    <message>
      <source>Pan, with any tool</source>
      <translation>平移（任何工具）</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>方向键</translation>
    </message>
    <message>
      <source>Move the canvas cursor</source>
      <translation>移动画布光标</translation>
    </message>
    <message>
      <source>Use the tool there</source>
      <translation>在光标处使用工具</translation>
    </message>
    <message>
      <source>{key}+arrows</source>
      <translation>{key}+方向键</translation>
    </message>
    <message>
      <source>Pan</source>
      <translation>平移</translation>
    </message>
    <message>
      <source>Pick a class</source>
      <translation>选择类别</translation>
    </message>
    <message>
      <source>Scenes</source>
      <translation>场景</translation>
    </message>
    <message>
      <source>Pick a lesson or scene</source>
      <translation>选择课程或场景</translation>
    </message>
    <message>
      <source>Change this if the names look garbled.</source>
      <translation>如果列名出现乱码，请更改此项。</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Pasted table</source>
      <translation>粘贴的表格</translation>
    </message>
    <message>
      <source>The first rows, as read</source>
      <translation>读入的前几行</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Untick a class to leave its rows out.</source>
      <translation>取消勾选某个类别，即可排除它的行。</translation>
    </message>
    <message>
      <source>One class against the rest.</source>
      <translation>以一个类别对其余类别。</translation>
    </message>
    <message>
      <source>A row may stand for a count of cases, or for trials whose successes the label counts.</source>
      <translation>一行可以代表若干个样本，也可以代表若干次试验，此时标签是成功次数。</translation>
    </message>
    <message>
      <source>The column that says how many.</source>
      <translation>给出数量的列。</translation>
    </message>
    <message>
      <source>The columns to predict it from. In a categorical one, every value is a category, even a number or NA.</source>
      <translation>用于预测的列。在分类变量中，每个值都是一个类别，包括数字和 NA。</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>The column to predict.</source>
      <translation>要预测的列。</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>类别数</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>正类</translation>
    </message>
    <message>
      <source>Each row is</source>
      <translation>每行代表</translation>
    </message>
    <message>
      <source>Counted in</source>
      <translation>计数列</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>特征</translation>
    </message>
    <message>
      <source>Categorical</source>
      <translation>分类变量</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>One case</source>
      <translation>一个样本</translation>
    </message>
    <message>
      <source>A count of cases</source>
      <translation>若干个样本</translation>
    </message>
    <message>
      <source>Successes in trials</source>
      <translation>试验中的成功次数</translation>
    </message>
    <message>
      <source>always</source>
      <translation>始终</translation>
    </message>
    <message>
      <source>{rows:,} rows will be used. Classes: {counts}.</source>
      <translation>将使用 {rows:,} 行。类别：{counts}。</translation>
    </message>
    <message>
      <source>The positive class is {name}.</source>
      <translation>正类为 {name}。</translation>
    </message>
    <message>
      <source>edited</source>
      <translation>已修改</translation>
    </message>
    <message>
      <source>The solver that scikit-learn's LogisticRegression is to use.</source>
      <translation>scikit-learn 的 LogisticRegression 所用的求解器。</translation>
    </message>
    <message>
      <source>The most iterations that scikit-learn may take.</source>
      <translation>scikit-learn 的最大迭代次数。</translation>
    </message>
    <message>
      <source>Fit the same model with scikit-learn, and draw its boundary dashed.</source>
      <translation>用 scikit-learn 拟合同一模型，并以虚线画出其边界。</translation>
    </message>
    <message>
      <source>Where scikit-learn stops.</source>
      <translation>scikit-learn 的停止容差。</translation>
    </message>
    <message>
      <source>Fit and compare</source>
      <translation>拟合并对比</translation>
    </message>
    <message>
      <source>Ours now: J = {loss}</source>
      <translation>当前结果：J = {loss}</translation>
    </message>
    <message>
      <source>Check with scikit-learn</source>
      <translation>用 scikit-learn 核对</translation>
    </message>
    <message>
      <source>It stopped at max_iter.</source>
      <translation>因达到 max_iter 而停止。</translation>
    </message>
    <message>
      <source>Train two to four values of one setting in step, on the same points.</source>
      <translation>在相同的数据点上，同步训练一项设置的 2 到 4 个取值。</translation>
    </message>
    <message>
      <source>Optimiser</source>
      <translation>优化器</translation>
    </message>
    <message>
      <source>Kind of penalty</source>
      <translation>正则化类型</translation>
    </message>
    <message>
      <source>Softmax or one-vs-rest</source>
      <translation>Softmax 或一对其余</translation>
    </message>
    <message>
      <source>Remedy for imbalance</source>
      <translation>类别不平衡的对策</translation>
    </message>
    <message>
      <source>Setting to compare</source>
      <translation>要对比的设置</translation>
    </message>
    <message>
      <source>Two to four, such as 0, 1, 100.</source>
      <translation>2 到 4 个，例如 0, 1, 100。</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>不对比</translation>
    </message>
    <message>
      <source>Generated and real sets. Drop a table on the window to use your own.</source>
      <translation>生成数据与真实数据。将表格拖入窗口即可使用自己的数据。</translation>
    </message>
    <message>
      <source>Choose the label, the features and the classes.</source>
      <translation>选择标签、特征和类别。</translation>
    </message>
    <message>
      <source>Data set</source>
      <translation>数据集</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>横轴</translation>
    </message>
    <message>
      <source>The column along the canvas.</source>
      <translation>画布横轴对应的列。</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <source>The column up the canvas.</source>
      <translation>画布纵轴对应的列。</translation>
    </message>
    <message>
      <source>Your table</source>
      <translation>你的表格</translation>
    </message>
    <message>
      <source>Your points</source>
      <translation>你的样本点</translation>
    </message>
    <message>
      <source>Edited data</source>
      <translation>已修改的数据</translation>
    </message>
    <message>
      <source>Train {train:,}, test {test:,}</source>
      <translation>训练 {train:,}，测试 {test:,}</translation>
    </message>
    <message>
      <source>Under Predict, you can set the other columns.</source>
      <translation>可在“预测”中设定其余各列的值。</translation>
    </message>
    <message>
      <source>One number for each class, such as 1, 9. Leave it empty to balance the classes.</source>
      <translation>每个类别一个数，例如 1, 9。留空则自动平衡各类别。</translation>
    </message>
    <message>
      <source>balanced</source>
      <translation>自动平衡</translation>
    </message>
    <message>
      <source>Each probability is divided by its class's size.</source>
      <translation>每个概率都除以其类别的样本数。</translation>
    </message>
    <message>
      <source>Odds × {factor}, so the cut is at h = {cut}.</source>
      <translation>几率 × {factor}，因此阈值为 h = {cut}。</translation>
    </message>
    <message>
      <source>Give {count} weights, one for each class.</source>
      <translation>请给出 {count} 个权重，每个类别一个。</translation>
    </message>
    <message>
      <source>The screen is blank. Page Down brings it back.</source>
      <translation>屏幕已变黑。按 Page Down 恢复。</translation>
    </message>
    <message>
      <source>Page Down plays the scene on show.</source>
      <translation>按 Page Down 播放当前场景。</translation>
    </message>
    <message>
      <source>This scene has no notes.</source>
      <translation>本场景没有备注。</translation>
    </message>
    <message>
      <source>No scene comes after this.</source>
      <translation>后面没有场景了。</translation>
    </message>
    <message>
      <source>Next: scene {number}</source>
      <translation>下一个：场景 {number}</translation>
    </message>
    <message>
      <source>n/a</source>
      <translation>不适用</translation>
    </message>
    <message>
      <source>{count:,} terms</source>
      <translation>{count:,} 项</translation>
    </message>
    <message>
      <source>1 term</source>
      <translation>1 项</translation>
    </message>
    <message>
      <source>{count:,} hidden</source>
      <translation>隐藏 {count:,} 个</translation>
    </message>
    <message>
      <source>Guess the boundary, read its loss, and then let descent beat it.</source>
      <translation>先猜一条边界，看看它的损失，再让梯度下降超过它。</translation>
    </message>
    <message>
      <source>Keep this run's boundary and loss curve to compare with. Up to four.</source>
      <translation>保留本次训练的边界和损失曲线以便对比，最多四个。</translation>
    </message>
    <message>
      <source>Unpin</source>
      <translation>取消保留</translation>
    </message>
    <message>
      <source>Remove the newest pinned run.</source>
      <translation>移除最近保留的训练。</translation>
    </message>
    <message>
      <source>Pin run</source>
      <translation>保留对比</translation>
    </message>
    <message>
      <source>An empty box stands for its column's mean. The slice passes through this case.</source>
      <translation>留空表示取该列均值。切片经过此样本。</translation>
    </message>
    <message>
      <source>Put every column back at its mean.</source>
      <translation>将各列恢复为均值。</translation>
    </message>
    <message>
      <source>Predicted: {name}</source>
      <translation>预测类别：{name}</translation>
    </message>
    <message>
      <source>Which columns are listed.</source>
      <translation>列出哪些列。</translation>
    </message>
    <message>
      <source>No prediction</source>
      <translation>无法预测</translation>
    </message>
    <message>
      <source>average</source>
      <translation>平均</translation>
    </message>
    <message>
      <source>Page Up and Page Down move between scenes. A dot marks one that has been edited.</source>
      <translation>按 Page Up 和 Page Down 切换场景。圆点表示该场景已修改。</translation>
    </message>
    <message>
      <source>Mathematics goes between dollar signs, as in $\theta^\top x$.</source>
      <translation>数学公式写在两个美元符号之间，例如 $\theta^\top x$。</translation>
    </message>
    <message>
      <source>For the speaker, or for someone learning alone. The audience never sees them.</source>
      <translation>供讲者或自学者阅读，观众不会看到。</translation>
    </message>
    <message>
      <source>The name of the chapter that begins with this scene, if one does.</source>
      <translation>如果有章节从本场景开始，在此填写章节名称。</translation>
    </message>
    <message>
      <source>Add what is on screen to the deck, as a new scene.</source>
      <translation>将当前画面添加为新场景。</translation>
    </message>
    <message>
      <source>Make what is on screen the scene to revert to, with its step.</source>
      <translation>把当前画面（含训练步数）设为可还原到的场景。</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Chapter</source>
      <translation>章节</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>前移</translation>
    </message>
    <message>
      <source>Move this scene up.</source>
      <translation>将此场景上移。</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>后移</translation>
    </message>
    <message>
      <source>Move this scene down.</source>
      <translation>将此场景下移。</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Remove this scene.</source>
      <translation>删除此场景。</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Imbalance</source>
      <translation>类别不平衡</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>对比</translation>
    </message>
    <message>
      <source>The scene opens paused at step 0, and Page Down or Space plays it.</source>
      <translation>场景打开时暂停在第 0 步，按 Page Down 或空格键播放。</translation>
    </message>
    <message>
      <source>How fast this scene plays.</source>
      <translation>本场景的播放速度。</translation>
    </message>
    <message>
      <source>Waits to be played</source>
      <translation>等待播放</translation>
    </message>
    <message>
      <source>Speed of the scene</source>
      <translation>场景的速度</translation>
    </message>
    <message>
      <source>Tick what the audience should see.</source>
      <translation>勾选要让观众看到的内容。</translation>
    </message>
    <message>
      <source>Play buttons</source>
      <translation>播放按钮</translation>
    </message>
    <message>
      <source>As on the desk</source>
      <translation>沿用当前速度</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>On the stage</source>
      <translation>演示时显示</translation>
    </message>
    <message>
      <source>Read-outs</source>
      <translation>读数</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>控件</translation>
    </message>
    <message>
      <source>Starting weights in the canvas's units, intercept first, such as −3, 1, 1.</source>
      <translation>以画布单位表示的初始权重，截距在前，例如 −3, 1, 1。</translation>
    </message>
    <message>
      <source>Starting weights</source>
      <translation>初始权重</translation>
    </message>
    <message>
      <source>all zero</source>
      <translation>全为零</translation>
    </message>
    <message>
      <source>Too many numbers: there are {count:,} weights.</source>
      <translation>数字过多：共有 {count:,} 个权重。</translation>
    </message>
    <message>
      <source>Higher terms start at 0.</source>
      <translation>更高次项从 0 开始。</translation>
    </message>
    <message>
      <source>Start at</source>
      <translation>初始值</translation>
    </message>
    <message>
      <source>“{text}” is not a number.</source>
      <translation>“{text}”不是数字。</translation>
    </message>
    <message>
      <source>Do what the status line suggests.</source>
      <translation>执行状态栏中的建议。</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在处理…</translation>
    </message>
    <message>
      <source>Rows skipped in the table: {count:,}.</source>
      <translation>表格中跳过了 {count:,} 行。</translation>
    </message>
    <message>
      <source>The table has been edited here; its file has not.</source>
      <translation>表格已在此处修改，原文件未变。</translation>
    </message>
    <message>
      <source>{count:,} points of further classes are hidden.</source>
      <translation>其余类别的 {count:,} 个点已隐藏。</translation>
    </message>
    <message>
      <source>Show them</source>
      <translation>显示它们</translation>
    </message>
    <message>
      <source>Remedy</source>
      <translation>对策</translation>
    </message>
    <message>
      <source>Load two moons</source>
      <translation>加载双月数据</translation>
    </message>
    <message>
      <source>Draw another class</source>
      <translation>绘制另一类别</translation>
    </message>
    <message>
      <source>Annotate</source>
      <translation>批注</translation>
    </message>
    <message>
      <source>A pen, an arrow, a text label and a probe.</source>
      <translation>画笔、箭头、文字和探针。</translation>
    </message>
    <message>
      <source>Steps per second, from one to as fast as the machine goes.</source>
      <translation>每秒步数，从每秒一步到全速。</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Drag to replay any earlier step.</source>
      <translation>拖动可回放任意先前的步骤。</translation>
    </message>
    <message>
      <source>Stage</source>
      <translation>演示屏</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>高对比度</translation>
    </message>
    <message>
      <source>Learning rate α</source>
      <translation>学习率 α</translation>
    </message>
    <message>
      <source>The length of each step downhill. Too small crawls; too large overshoots.</source>
      <translation>每一步下降的步长。太小则缓慢，太大则越过最低点。</translation>
    </message>
    <message>
      <source>Penalty λ</source>
      <translation>正则化系数 λ</translation>
    </message>
    <message>
      <source>The price of large weights. More of it gives a smoother, less certain model. Type cv to choose it by cross-validation.</source>
      <translation>对大权重的惩罚。越大，模型越平滑，也越不确定。输入 cv 可用交叉验证选择。</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>多项式次数</translation>
    </message>
    <message>
      <source>The highest power of the inputs. 1 is a straight line; more lets it bend.</source>
      <translation>输入的最高次幂。1 是直线，次数越高，决策边界越能弯曲。</translation>
    </message>
    <message>
      <source>How many classes are in play. Lowering it hides points and loses none.</source>
      <translation>参与的类别数。调低只会隐藏样本，不会丢失。</translation>
    </message>
    <message>
      <source>Penalty</source>
      <translation>正则化项</translation>
    </message>
    <message>
      <source>L2 shrinks every weight. L1 sets some to exactly zero, and so selects terms.</source>
      <translation>L2 使所有权重缩小；L1 使部分权重恰好为零，从而选出有用的项。</translation>
    </message>
    <message>
      <source>L1 ratio r</source>
      <translation>L1 比例 r</translation>
    </message>
    <message>
      <source>The elastic net's mix: 0 is all L2, and 1 is all L1.</source>
      <translation>弹性网络的混合比例：0 为纯 L2，1 为纯 L1。</translation>
    </message>
    <message>
      <source>3+ classes</source>
      <translation>多分类</translation>
    </message>
    <message>
      <source>Softmax fits all classes together. One-vs-rest fits each against all the others.</source>
      <translation>Softmax 同时拟合所有类别；一对其余则让每个类别分别对抗其余类别。</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>特征缩放</translation>
    </message>
    <message>
      <source>α and λ act on scaled terms. Shared keeps the canvas's geometry; standard suits columns in different units; none is the raw terms of the textbooks.</source>
      <translation>α 和 λ 作用于缩放后的项。统一缩放保持画布的几何形状；标准化适合单位不同的列；无缩放即教科书中的原始项。</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Squared loss is linear regression on the 0/1 labels. Far-off points drag it.</source>
      <translation>平方损失即对 0/1 标签做线性回归，远处的点会把它拉偏。</translation>
    </message>
    <message>
      <source>Intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <source>Without the constant term, the boundary must pass through the origin.</source>
      <translation>没有常数项时，边界必须经过原点。</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>How each step is chosen. Newton and L-BFGS use curvature, and need no α.</source>
      <translation>每一步如何选取。牛顿法和 L-BFGS 利用曲率，不需要 α。</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>批量大小</translation>
    </message>
    <message>
      <source>How many points each step looks at. Fewer is quicker and noisier.</source>
      <translation>每一步使用多少个样本。越少越快，噪声也越大。</translation>
    </message>
    <message>
      <source>Momentum β</source>
      <translation>动量 β</translation>
    </message>
    <message>
      <source>How much of the last step carries into the next.</source>
      <translation>上一步有多大比例带入下一步。</translation>
    </message>
    <message>
      <source>Test fraction</source>
      <translation>测试比例</translation>
    </message>
    <message>
      <source>The share of each class kept out of training, to measure overfitting.</source>
      <translation>每个类别中不参与训练的比例，用来衡量过拟合。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>The least probability at which a point is called positive. Lower finds more.</source>
      <translation>把一个点判为正类所需的最低概率。阈值越低，找出的正类越多。</translation>
    </message>
    <message>
      <source>Ways to stop a rare class from being ignored.</source>
      <translation>避免少数类被忽略的方法。</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Decides the generated points, the split and the batches. Same seed, same run.</source>
      <translation>决定生成的样本、数据划分和批次。种子相同，结果相同。</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>样本数</translation>
    </message>
    <message>
      <source>How many points to generate.</source>
      <translation>生成多少个样本点。</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <source>How far points scatter. More makes the classes overlap.</source>
      <translation>样本点的分散程度。越大，类别重叠越多。</translation>
    </message>
    <message>
      <source>Contours</source>
      <translation>等高线</translation>
    </message>
    <message>
      <source>Labelled lines of equal probability.</source>
      <translation>带标注的等概率线。</translation>
    </message>
    <message>
      <source>The key to the shading.</source>
      <translation>着色的图例。</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>重合点数</translation>
    </message>
    <message>
      <source>Where points coincide, shows how many there are.</source>
      <translation>在样本点重合处显示其个数。</translation>
    </message>
    <message>
      <source>Each class's own boundary</source>
      <translation>显示各类别自己的边界</translation>
    </message>
    <message>
      <source>With one-vs-rest, where each class's own probability is one half.</source>
      <translation>一对其余时，各类别自身概率等于二分之一的位置。</translation>
    </message>
    <message>
      <source>Plot log-odds instead</source>
      <translation>改为显示对数几率</translation>
    </message>
    <message>
      <source>Shows z from all the columns, so the boundary is exact. For two classes.</source>
      <translation>显示由所有列算出的 z，因此边界是精确的。仅适用于两个类别。</translation>
    </message>
    <message>
      <source>Where the data leave the boundary, or the S-curve, in doubt. It needs λ = 0.</source>
      <translation>数据尚不能确定边界或 S 形曲线的范围。需要 λ = 0。</translation>
    </message>
    <message>
      <source>The optimum for each of 30 resamples of the points. Their spread is variance.</source>
      <translation>对样本做 30 次自助采样，各求最优解。它们的分散程度就是方差。</translation>
    </message>
    <message>
      <source>Size points by their gradient</source>
      <translation>按对梯度的贡献显示点的大小</translation>
    </message>
    <message>
      <source>Points that the model gets wrong add most to the gradient.</source>
      <translation>模型分错的点对梯度的贡献最大。</translation>
    </message>
    <message>
      <source>Penalty's shape</source>
      <translation>正则化项的形状</translation>
    </message>
    <message>
      <source>The optimum is where L2's circle or L1's diamond touches a contour of the loss.</source>
      <translation>最优解位于 L2 的圆或 L1 的菱形与损失等值线相切之处。</translation>
    </message>
    <message>
      <source>Through a sigmoid it has plateaus where descent stalls. Log-loss has none.</source>
      <translation>经过 sigmoid 后会出现平台区，使下降停滞；对数损失则没有。</translation>
    </message>
    <message>
      <source>Unit step</source>
      <translation>单位阶跃</translation>
    </message>
    <message>
      <source>The ideal decision. It has no slope to follow, so the sigmoid stands in.</source>
      <translation>理想的判别函数。它没有可用的梯度，所以用 sigmoid 代替。</translation>
    </message>
    <message>
      <source>Distribution</source>
      <translation>分布</translation>
    </message>
    <message>
      <source>The sigmoid is the logistic distribution with μ = 0 and γ = 1.</source>
      <translation>sigmoid 就是 μ = 0、γ = 1 的逻辑斯谛分布函数。</translation>
    </message>
    <message>
      <source>Costs</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>A positive point costs −log h, and a negative one −log(1 − h).</source>
      <translation>正例的代价为 −log h，负例的代价为 −log(1 − h)。</translation>
    </message>
    <message>
      <source>Costs against h</source>
      <translation>以 h 为横轴画代价</translation>
    </message>
    <message>
      <source>Puts the probability h on the horizontal axis, in place of the log-odds z.</source>
      <translation>横轴用概率 h 代替对数几率 z。</translation>
    </message>
    <message>
      <source>Paths of the weights</source>
      <translation>权重路径</translation>
    </message>
    <message>
      <source>Without them, the losses fill the pane.</source>
      <translation>关闭后，损失曲线占满窗格。</translation>
    </message>
    <message>
      <source>Log axis</source>
      <translation>对数坐标</translation>
    </message>
    <message>
      <source>Shows how the last small gains come.</source>
      <translation>显示最后阶段的微小下降。</translation>
    </message>
    <message>
      <source>Overlay on one canvas</source>
      <translation>叠加在同一画布上</translation>
    </message>
    <message>
      <source>Otherwise each value has a canvas of its own.</source>
      <translation>否则每个取值各用一张画布。</translation>
    </message>
    <message>
      <source>Where the logistic distribution is centred.</source>
      <translation>逻辑斯谛分布的中心位置。</translation>
    </message>
    <message>
      <source>How wide the logistic distribution is.</source>
      <translation>逻辑斯谛分布的宽度。</translation>
    </message>
    <message>
      <source>Ring unsure points</source>
      <translation>圈出不确定的点</translation>
    </message>
    <message>
      <source>Rings, on the canvas, the points predicted with less than this confidence.</source>
      <translation>在画布上圈出预测置信度低于此值的点。</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Points whose predicted class has a lower probability than this are listed.</source>
      <translation>列出预测类别的概率低于此值的点。</translation>
    </message>
    <message>
      <source>Paused. Space plays on.</source>
      <translation>已暂停。按空格键继续。</translation>
    </message>
    <message>
      <source>Replaying an earlier step. An edit goes on from here.</source>
      <translation>正在回放先前的步骤。此时编辑将从这一步继续。</translation>
    </message>
    <message>
      <source>Solved. The boundary stays at the optimum as you edit.</source>
      <translation>已求解。编辑时边界会始终保持最优。</translation>
    </message>
    <message>
      <source>Converged: the loss is almost at its least. Any edit wakes training.</source>
      <translation>已收敛：损失已接近最小值。任何编辑都会重新开始训练。</translation>
    </message>
    <message>
      <source>As near to the optimum as Solve could get.</source>
      <translation>已尽可能接近最优解。</translation>
    </message>
    <message>
      <source>Every weight is zero, so there is no boundary yet. Space plays.</source>
      <translation>所有权重均为零，因此还没有边界。按空格键开始。</translation>
    </message>
    <message>
      <source>Training. Edit the points or move a slider at any time.</source>
      <translation>训练中。可随时编辑数据点或拖动滑块。</translation>
    </message>
    <message>
      <source>Scale the terms</source>
      <translation>缩放各项</translation>
    </message>
    <message>
      <source>Use α = {value}</source>
      <translation>改用 α = {value}</translation>
    </message>
    <message>
      <source>Use λ = {value}</source>
      <translation>改用 λ = {value}</translation>
    </message>
    <message>
      <source>Use {name}</source>
      <translation>改用 {name}</translation>
    </message>
    <message>
      <source>full speed</source>
      <translation>全速</translation>
    </message>
    <message>
      <source>1 step/s</source>
      <translation>1 步/秒</translation>
    </message>
    <message>
      <source>{count} steps/s</source>
      <translation>{count} 步/秒</translation>
    </message>
    <message>
      <source>There are no points yet. Click the canvas to place some.</source>
      <translation>还没有样本点。单击画布即可放置。</translation>
    </message>
    <message>
      <source>Only one class has training points, so there is no boundary to find.</source>
      <translation>只有一个类别有训练样本，因此没有边界可求。</translation>
    </message>
    <message>
      <source>The loss blew up: each step overshot further. This is the last sound step.</source>
      <translation>损失发散了：每一步都冲得更远。这是最后一个正常的步骤。</translation>
    </message>
    <message>
      <source>The loss is rising: the steps are so long that they overshoot.</source>
      <translation>损失在上升：步长太大，越过了最低点。</translation>
    </message>
    <message>
      <source>The loss is bouncing: the steps jump across the valley.</source>
      <translation>损失在振荡：每一步都跳到了山谷的另一侧。</translation>
    </message>
    <message>
      <source>A class can be cut off cleanly, so with λ = 0 the weights grow for ever.</source>
      <translation>有类别与其余各类线性可分，因此 λ = 0 时权重会无限增大。</translation>
    </message>
    <message>
      <source>The classes are separable, so with λ = 0 the weights grow for ever.</source>
      <translation>各类别线性可分，因此 λ = 0 时权重会无限增大。</translation>
    </message>
    <message>
      <source>No step lowers the loss any further, though the slope is not quite zero.</source>
      <translation>损失已无法继续降低，但梯度尚未完全为零。</translation>
    </message>
    <message>
      <source>Type a label</source>
      <translation>输入文字</translation>
    </message>
    <message>
      <source>Arrow keys move a cursor, and Enter uses the tool.</source>
      <translation>方向键移动光标，Enter 键使用当前工具。</translation>
    </message>
    <message>
      <source>The coefficients are on the clipboard.</source>
      <translation>系数已复制到剪贴板。</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <source>What this pane shows. T goes to the next view.</source>
      <translation>此窗格显示的内容。按 T 切换到下一个视图。</translation>
    </message>
    <message>
      <source>Enlarge this pane, or bring the others back (Z)</source>
      <translation>放大此窗格，或恢复其他窗格 (Z)</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视图</translation>
    </message>
    <message>
      <source>Options of this view</source>
      <translation>此视图的选项</translation>
    </message>
    <message>
      <source>Close this pane</source>
      <translation>关闭此窗格</translation>
    </message>
    <message>
      <source>Working out the view…</source>
      <translation>正在计算视图…</translation>
    </message>
    <message>
      <source>Drag, or press the arrow keys, to turn it.</source>
      <translation>拖动或按方向键即可旋转。</translation>
    </message>
    <message>
      <source>With three or more classes, each has a row of weights.</source>
      <translation>三个及以上类别时，每个类别各有一行权重。</translation>
    </message>
    <message>
      <source>Solve at every λ, or every degree. Click on the plot to pick a value.</source>
      <translation>在每个 λ 或每个多项式次数下求解。单击图形可选用该值。</translation>
    </message>
    <message>
      <source>The score that stands over each side of a comparison.</source>
      <translation>对比时显示在每一侧上方的指标。</translation>
    </message>
    <message>
      <source>One part alone is drawn large enough to fill the pane.</source>
      <translation>只显示一部分时，会放大到填满窗格。</translation>
    </message>
    <message>
      <source>Copy the table</source>
      <translation>复制表格</translation>
    </message>
    <message>
      <source>Copy as LaTeX</source>
      <translation>复制为 LaTeX</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Weights now</source>
      <translation>当前权重</translation>
    </message>
    <message>
      <source>Sweep λ</source>
      <translation>按 λ 扫描</translation>
    </message>
    <message>
      <source>Sweep the degree</source>
      <translation>按多项式次数扫描</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>扫描</translation>
    </message>
    <message>
      <source>Show accuracy</source>
      <translation>显示准确率</translation>
    </message>
    <message>
      <source>Show recall</source>
      <translation>显示召回率</translation>
    </message>
    <message>
      <source>Show precision</source>
      <translation>显示精确率</translation>
    </message>
    <message>
      <source>Show no score</source>
      <translation>不显示指标</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Everything</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>Formulas only</source>
      <translation>仅公式</translation>
    </message>
    <message>
      <source>Equation only</source>
      <translation>仅方程</translation>
    </message>
    <message>
      <source>Likelihood only</source>
      <translation>仅似然</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>The weight on this axis. Click the plot to restart there.</source>
      <translation>此坐标轴对应的权重。单击图形可从该处重新开始。</translation>
    </message>
    <message>
      <source>Follow the path</source>
      <translation>跟随路径</translation>
    </message>
    <message>
      <source>Double-click a class or an axis to name it, or the numbers to type a range.</source>
      <translation>双击类别或坐标轴可命名，双击刻度可输入范围。</translation>
    </message>
    <message>
      <source>Height here is the model's log-odds, so points cannot be placed.</source>
      <translation>这里的高度是模型的对数几率，因此不能放置样本点。</translation>
    </message>
    <message>
      <source>Drag to move, press a class's key to relabel, or Delete to remove.</source>
      <translation>拖动可移动，按类别键可更改标签，按 Delete 可删除。</translation>
    </message>
    <message>
      <source>A line can be drawn only across two columns.</source>
      <translation>只有显示两列时才能画线。</translation>
    </message>
    <message>
      <source>J is your line's loss; a coin toss scores 0.693. Space plays.</source>
      <translation>J 即你所画直线的损失；随机猜测为 0.693。按空格键开始。</translation>
    </message>
    <message>
      <source>{count:,} selected.</source>
      <translation>已选中 {count:,} 个。</translation>
    </message>
    <message>
      <source>Name of the class</source>
      <translation>类别名称</translation>
    </message>
    <message>
      <source>Name of the axis</source>
      <translation>坐标轴名称</translation>
    </message>
    <message>
      <source>left</source>
      <translation>左</translation>
    </message>
    <message>
      <source>right</source>
      <translation>右</translation>
    </message>
    <message>
      <source>bottom</source>
      <translation>下</translation>
    </message>
    <message>
      <source>top</source>
      <translation>上</translation>
    </message>
    <message>
      <source>loss J</source>
      <translation>损失 J</translation>
    </message>
    <message>
      <source>J is the loss with its penalty. Accuracy is the share classed correctly.</source>
      <translation>J 是含正则化项的损失。准确率是分类正确的样本所占比例。</translation>
    </message>
    <message>
      <source>numbers for</source>
      <translation>数值对应</translation>
    </message>
    <message>
      <source>run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>From hours to a probability</source>
      <translation>从学习时长到概率</translation>
    </message>
    <message>
      <source>The sigmoid $h = 1/(1 + e^{-z})$ turns any score $z$ into a probability between 0 and 1.</source>
      <translation>Sigmoid 函数 $h = 1/(1 + e^{-z})$ 把任意得分 $z$ 变成 0 到 1 之间的概率。</translation>
    </message>
    <message>
      <source>Each mark is a student, who failed or passed. The score is z = hours − 5, and the curve is its sigmoid: 12% at 3 hours, and 88% at 7. We predict a pass where h is at least 0.5, to the right of the upright line.
Try: point anywhere on the plot to read its probability.</source>
      <translation>每个标记是一名学生，或及格，或不及格。得分 z = 时长 − 5，曲线就是它的 sigmoid：学 3 小时为 12%，学 7 小时为 88%。h 不小于 0.5 时预测为及格，即竖线的右侧。
试一试：把指针移到图中任意位置，读出那里的概率。</translation>
    </message>
    <message>
      <source>The model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>The score is the log-odds</source>
      <translation>得分就是对数几率</translation>
    </message>
    <message>
      <source>The sigmoid is a smooth step, and its input is the logarithm of the odds.</source>
      <translation>Sigmoid 是平滑的阶跃函数，它的输入是几率的对数。</translation>
    </message>
    <message>
      <source>The odds are h / (1 − h). At z = 0 they are 1, and each class has probability 0.5. Adding 1 to z multiplies them by e, about 2.7. The unit step makes the same decisions, but it cannot say how sure it is, and it has no slope to learn from.
Try: click a student to read their z, odds and probability.</source>
      <translation>几率是 h / (1 − h)。z = 0 时几率为 1，概率各为 0.5。z 每增加 1，几率就乘以 e，约 2.7。单位阶跃函数给出同样的判别，却说不出有多大把握，也没有可供学习的梯度。
试一试：单击一名学生，查看其 z、几率和概率。</translation>
    </message>
    <message>
      <source>The logistic distribution</source>
      <translation>逻辑斯谛分布</translation>
    </message>
    <message>
      <source>The sigmoid is the logistic distribution function $F$ with $\mu = 0$ and $\gamma = 1$.</source>
      <translation>Sigmoid 就是逻辑斯谛分布函数 $F$ 在 $\mu = 0$、$\gamma = 1$ 时的特例。</translation>
    </message>
    <message>
      <source>The dashed curve is F with μ = −2 and γ = 0.5: μ moves its centre, and a smaller γ makes it steeper. Its slope is the density f, a bell whose peak is at μ and is 1/(4γ) high.
Try: on the desk, open the view's options and set μ to 0 and γ to 1. F lands on the sigmoid.</source>
      <translation>虚线是 μ = −2、γ = 0.5 时的 F：μ 决定中心的位置，γ 越小曲线越陡。它的导数是密度函数 f，呈钟形，峰在 μ 处，高为 1/(4γ)。
试一试：在主窗口中展开该视图的选项，把 μ 设为 0、γ 设为 1，F 便与 sigmoid 重合。</translation>
    </message>
    <message>
      <source>z &lt; 0</source>
      <translation>z &lt; 0</translation>
    </message>
    <message>
      <source>z &gt; 0</source>
      <translation>z &gt; 0</translation>
    </message>
    <message>
      <source>Weights draw a line</source>
      <translation>权重决定一条直线</translation>
    </message>
    <message>
      <source>With two features the boundary is the line where the score $z = \theta^\top x$ is zero.</source>
      <translation>有两个特征时，决策边界是得分 $z = \theta^\top x$ 等于零的那条直线。</translation>
    </message>
    <message>
      <source>The weights are (−3, 1, 1), so the boundary is x₁ + x₂ = 3. The intercept slides the line, and the other two weights turn it. Doubling all three leaves the line where it is and deepens the colours.
Try: drag each bar, or click its number and type one.</source>
      <translation>权重为 (−3, 1, 1)，所以决策边界是 x₁ + x₂ = 3。截距使直线平移，另外两个权重使它转动。三者同时加倍，直线不动，颜色变深。
试一试：拖动各个条形，或单击其数值后输入。</translation>
    </message>
    <message>
      <source>The sigmoid over a plane</source>
      <translation>平面上的 sigmoid</translation>
    </message>
    <message>
      <source>The probability is an S-shaped sheet, and the boundary is where it passes 0.5.</source>
      <translation>概率是一张 S 形曲面，它经过 0.5 的地方就是决策边界。</translation>
    </message>
    <message>
      <source>The picture on the left is the one on the right, seen from above. Each point stands at its label, 0 or 1, and the grey plane is h = 0.5. Lines of equal probability are parallel to the boundary.
Try: drag the box to turn it, until you look along the boundary and see the sigmoid.</source>
      <translation>左图就是右图的俯视图。每个样本位于其标签 0 或 1 的高度，灰色平面是 h = 0.5。等概率线都与决策边界平行。
试一试：拖动立体图，直到视线沿着决策边界，便能看到 sigmoid 曲线。</translation>
    </message>
    <message>
      <source>Squares draw a circle</source>
      <translation>平方项画出一个圆</translation>
    </message>
    <message>
      <source>Add the terms $x_1^2$, $x_1 x_2$ and $x_2^2$, and the same model draws curves.</source>
      <translation>加入 $x_1^2$、$x_1 x_2$ 和 $x_2^2$ 三项，同一个模型就能画出曲线。</translation>
    </message>
    <message>
      <source>No line parts these classes. The score z = −1 + x₁² + x₂² is still linear in the weights, yet it is zero on a circle. The highest power among the terms is called the degree.
Try: drag the intercept to resize the circle, x₁ to move it, and x₁² to squeeze it.</source>
      <translation>任何直线都分不开这两类。得分 z = −1 + x₁² + x₂² 对权重而言仍是线性的，却在一个圆上等于零。各项的最高次幂称为多项式次数。
试一试：拖动截距改变圆的大小，拖动 x₁ 使它移动，拖动 x₁² 把它压扁。</translation>
    </message>
    <message>
      <source>Lifting the points</source>
      <translation>把样本升到高维</translation>
    </message>
    <message>
      <source>Lift each point to its score, and a flat plane parts what no line could.</source>
      <translation>把每个样本升到其得分的高度，直线分不开的，一个平面就能分开。</translation>
    </message>
    <message>
      <source>The points begin on the flat. As the weights of x₁² and x₂² grow, the outer ring rises and the inner one sinks. The plane z = 0 cuts the bowl in a circle, which is the boundary on the left. The program found these weights itself: the next chapters say how.
Try: drag the box until you see the plane edge on.</source>
      <translation>起初所有样本都在同一平面上。随着 x₁² 和 x₂² 的权重增大，外圈上升，内圈下沉。平面 z = 0 在碗形曲面上截出一个圆，就是左图的决策边界。这些权重是程序自己找到的，后面几章讲它如何做到。
试一试：拖动立体图，直到从侧面看这个平面。</translation>
    </message>
    <message>
      <source>Why not linear regression?</source>
      <translation>为什么不用线性回归？</translation>
    </message>
    <message>
      <source>Obvious cases far to the right drag a straight line into mistakes, but not the sigmoid.</source>
      <translation>右侧远处显而易见的样本会把直线拖出错误，sigmoid 却不受影响。</translation>
    </message>
    <message>
      <source>On the left a line is fitted to the labels by least squares, and cut at 0.5. It pays for rising above 1, so the large tumours flatten it, and 2 malignant ones, ringed, are called benign. The sigmoid on the right makes no mistake. We need a loss made for probabilities.
Try: right-click the 5 largest tumours to remove them. The line's mistakes go too.</source>
      <translation>左图用最小二乘法对标签拟合直线，并以 0.5 为界。直线高过 1 也要付出代价，于是大肿瘤把它压平，2 个恶性肿瘤（已圈出）被判为良性。右图的 sigmoid 没有出错。我们需要一种专为概率设计的损失。
试一试：右键删除最大的 5 个肿瘤，直线的错误也随之消失。</translation>
    </message>
    <message>
      <source>The loss</source>
      <translation>损失函数</translation>
    </message>
    <message>
      <source>Maximum likelihood</source>
      <translation>极大似然估计</translation>
    </message>
    <message>
      <source>The best weights are those that make the labels we saw most probable.</source>
      <translation>最好的权重，是使观测到的标签出现概率最大的权重。</translation>
    </message>
    <message>
      <source>The likelihood L multiplies the probabilities that the curve gives to the true labels. The flat curve gives each of the 20 students 0.5, so log L = −13.86. As the curve leans towards the points, log L climbs to −7.74, and no curve does better. Maximising log L is minimising the loss J.
Try: press R to watch again, and Space to stop on the way.</source>
      <translation>似然 L 是曲线赋予各真实标签的概率之积。水平的曲线给 20 名学生的概率都是 0.5，所以 log L = −13.86。曲线向样本靠拢时，log L 升到 −7.74，再没有更好的曲线。最大化 log L 就是最小化损失 J。
试一试：按 R 再看一遍，按空格键中途暂停。</translation>
    </message>
    <message>
      <source>sure, and wrong</source>
      <translation>很有把握，却错了</translation>
    </message>
    <message>
      <source>Confident mistakes cost most</source>
      <translation>自信的错误代价最大</translation>
    </message>
    <message>
      <source>A point costs $-\log$ of the probability given to its own class, and $J$ is the mean.</source>
      <translation>样本的损失是其真实类别概率的 $-\log$，$J$ 是这些损失的均值。</translation>
    </message>
    <message>
      <source>This is the log-loss, or cross-entropy. A point that is right and sure costs almost nothing, one on the boundary costs 0.69, and there is no upper limit. The blue point deep among the orange ones costs 4.1.
Try: right-click that point to remove it, and J falls from 0.40 to 0.19.</source>
      <translation>这就是对数损失，也叫交叉熵，即负对数似然的均值。判断正确且有把握的样本几乎没有损失，决策边界上的样本损失为 0.69，而损失没有上限。深入橙色一侧的那个蓝色样本，损失为 4.1。
试一试：右键删除该样本，J 从 0.40 降到 0.19。</translation>
    </message>
    <message>
      <source>Rolling downhill</source>
      <translation>沿坡而下</translation>
    </message>
    <message>
      <source>Each step $\theta \leftarrow \theta - \alpha \nabla J$ goes down the bowl of the loss.</source>
      <translation>每一步 $\theta \leftarrow \theta - \alpha \nabla J$ 都沿着碗形的损失曲面向下走。</translation>
    </message>
    <message>
      <source>Every place on the floor is a pair of weights, and so a curve on the left. The height is its loss J. The gradient ∇J points uphill, so we step the other way. The steps shorten by themselves as the ground levels out.
Try: press R, then Space to pause, and the full stop for one step at a time.</source>
      <translation>底面上的每个位置是一对权重，也就对应左图的一条曲线，高度是它的损失 J。梯度 ∇J 指向上坡，所以我们朝反方向走。地势渐平，步子自然变小。
试一试：按 R，再按空格键暂停，然后按句点键逐步前进。</translation>
    </message>
    <message>
      <source>Errors make the gradient</source>
      <translation>梯度来自误差</translation>
    </message>
    <message>
      <source>Each point pulls on the weights with its error $h - y$ times its features $x$.</source>
      <translation>每个样本对梯度的贡献，是它的误差 $h - y$ 乘以它的特征 $x$。</translation>
    </message>
    <message>
      <source>A point's size shows its share of the gradient. At first the points on the wrong side pull hardest, and they turn the line. In the end only those near or across the boundary still pull, and their pulls cancel.
Try: click deep in the orange side to add a blue point. It pulls harder than any other.</source>
      <translation>样本的大小表示它对梯度的贡献。起初位于错误一侧的样本贡献最大，使直线转动。最后只有靠近或越过决策边界的样本仍有贡献，并且相互抵消。
试一试：在橙色一侧的深处单击，添加一个蓝色样本。它的贡献比其他样本都大。</translation>
    </message>
    <message>
      <source>Why not squared error?</source>
      <translation>为什么不用平方误差？</translation>
    </message>
    <message>
      <source>Through the sigmoid, squared error has plateaus on which descent stalls.</source>
      <translation>经过 sigmoid 之后，平方误差会出现平坦区，梯度下降在那里停滞。</translation>
    </message>
    <message>
      <source>This surface is the mean of ½(h − y)². It is not convex: where the model is sure and wrong, the sigmoid is flat and the gradient almost vanishes. From the same start, descent on log-loss heads for the valley at once, because its gradient is the error itself.
Try: click elsewhere on the contours to start both from there.</source>
      <translation>这张曲面是 ½(h − y)² 的均值。它不是凸函数：在模型很有把握却判断错误的地方，sigmoid 很平，梯度几乎消失。从同一起点出发，对数损失的梯度下降径直走向谷底，因为它的梯度就是误差本身。
试一试：单击等高线图的其他位置，让两者从那里出发。</translation>
    </message>
    <message>
      <source>The learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Too small an $\alpha$ creeps, and too large an $\alpha$ leaps to and fro across the valley.</source>
      <translation>$\alpha$ 太小则寸步难行，$\alpha$ 太大则在山谷两侧来回跳跃。</translation>
    </message>
    <message>
      <source>The contours show the bowl from above. With α = 1 the run is at the bottom within 20 steps. With α = 0.02 it is still on its way. With α = 4 every step overshoots, and the loss never settles.
Try: click anywhere on the contours to start all three from there.</source>
      <translation>等高线是碗形曲面的俯视图。α = 1 时，20 步之内就到达谷底。α = 0.02 时仍在半路上。α = 4 时每一步都越过谷底，损失始终不收敛。
试一试：单击等高线图的任意位置，让三者都从那里出发。</translation>
    </message>
    <message>
      <source>Why scale the features?</source>
      <translation>为什么要做特征缩放？</translation>
    </message>
    <message>
      <source>Unequal scales make a narrow valley in which descent zigzags, and scaling rounds it out.</source>
      <translation>尺度不一会形成狭长的山谷，使梯度下降走之字形；缩放让山谷变圆。</translation>
    </message>
    <message>
      <source>Here x₂ is over 4 times as wide as x₁, so J is far steeper along its weight. A rate that suits the gentle direction overshoots in the steep one. Once each feature is divided by its spread, the same α is at the bottom within 10 steps.
Try: press Shift+Q to lower α, then R. The zigzag goes, and the left run crawls.</source>
      <translation>这里 x₂ 的分布宽度是 x₁ 的 4 倍多，所以 J 沿它的权重方向陡得多。适合平缓方向的学习率，在陡峭方向上就会越过谷底。把各特征除以其标准差之后，同样的 α 在 10 步之内就到达谷底。
试一试：按 Shift+Q 减小 α，再按 R。之字形消失了，但左侧走得很慢。</translation>
    </message>
    <message>
      <source>Batch, stochastic and momentum</source>
      <translation>批量、随机与动量</translation>
    </message>
    <message>
      <source>Batch descent glides, stochastic descent jitters, and momentum swings past and returns.</source>
      <translation>批量梯度下降平稳，随机梯度下降抖动，动量法冲过头再折回。</translation>
    </message>
    <message>
      <source>Batch descent reads all 120 points for each step. Stochastic descent reads only 2, so its steps are cheap and noisy, and it never quite comes to rest. Momentum keeps 85% of its last step, which speeds it along the valley and carries it past the bottom.
Try: press Shift+Q twice to lower α. The jitter shrinks.</source>
      <translation>批量梯度下降每一步都用全部 120 个样本。随机梯度下降只用 2 个，所以每步代价小、噪声大，始终不会完全停下。动量法保留上一步的 85%，因而沿山谷加速，也因而冲过谷底。
试一试：按两次 Shift+Q 减小 α，抖动随之变小。</translation>
    </message>
    <message>
      <source>Newton's method</source>
      <translation>牛顿法</translation>
    </message>
    <message>
      <source>With the curvature $H$, the step $\theta \leftarrow \theta - H^{-1} \nabla J$ arrives in a few moves.</source>
      <translation>利用曲率 $H$，按 $\theta \leftarrow \theta - H^{-1} \nabla J$ 迭代，几步就能到达最优。</translation>
    </message>
    <message>
      <source>The Hessian H holds the second derivatives of J. Newton's method jumps to the bottom of the parabola that fits J where it stands, and needs no learning rate. It is done within 10 steps, when gradient descent has hardly bent its line. The price is solving a system of equations at every step.
Try: press the comma to walk back. The Step view, on the desk, has the formula for H.</source>
      <translation>海森矩阵 H 由 J 的二阶导数组成。牛顿法在当前位置用二次曲面近似 J，并直接跳到它的最低点，不需要学习率。它在 10 步之内收敛，而此时梯度下降的边界才刚开始弯曲。代价是每一步都要解一个线性方程组。
试一试：按逗号键逐步回看。主窗口中的“单步”视图给出 H 的公式。</translation>
    </message>
    <message>
      <source>Underfitting and overfitting</source>
      <translation>欠拟合与过拟合</translation>
    </message>
    <message>
      <source>Too low a degree misses the shape, and too high a degree learns the noise.</source>
      <translation>多项式次数太低学不到形状，太高则连噪声也学了进去。</translation>
    </message>
    <message>
      <source>The model is trained on the solid points and tested on the hollow ones, which it has never seen. Training accuracy rises with the degree, to 100% at degree 10. Test accuracy is best in between, at degree 2.
Try: press D, and watch the left model become the middle one.</source>
      <translation>模型在实心样本上训练，在从未见过的空心样本上测试。训练准确率随次数上升，10 次时达到 100%。测试准确率则在居中的 2 次时最高。
试一试：按 D，看左侧的模型变成中间那个。</translation>
    </message>
    <message>
      <source>Regularisation</source>
      <translation>正则化</translation>
    </message>
    <message>
      <source>Bias and variance</source>
      <translation>偏差与方差</translation>
    </message>
    <message>
      <source>Draw the sample again, and a flexible model gives a different answer every time.</source>
      <translation>重新抽一次样本，灵活的模型每次都给出不同的答案。</translation>
    </message>
    <message>
      <source>Each thin line is fitted to one of 30 samples, drawn from these points with replacement. The straight lines agree with each other and are all wrong in the same way: that is bias. The curves of degree 6 disagree wherever points are few: that is variance.
Try: press D twice for degree 3 on the left, which fits better and still varies less than 6.</source>
      <translation>从这些样本中有放回地抽样 30 次，每条细线是对其中一次的拟合。直线彼此一致，却错得一模一样：这是偏差。6 次曲线在样本稀少处各不相同：这是方差。
试一试：按两次 D，把左侧升到 3 次。它拟合得更好，方差仍比 6 次小。</translation>
    </message>
    <message>
      <source>A penalty stops runaway weights</source>
      <translation>正则化阻止权重发散</translation>
    </message>
    <message>
      <source>On separable data the weights grow for ever, unless $J$ includes a penalty $\frac{\lambda}{2m} \sum \theta_j^2$.</source>
      <translation>数据线性可分时权重会无限增大，除非 $J$ 中加入正则化项 $\frac{\lambda}{2m} \sum \theta_j^2$。</translation>
    </message>
    <message>
      <source>When a boundary parts the classes perfectly, doubling the weights always lowers the loss. With λ = 0 there is no optimum, and the curve steepens towards a step that is sure of everything. With λ = 0.3 large weights cost something, and the run comes to rest.
Try: leave it running. The weight on the left slows down, but never stops.</source>
      <translation>决策边界能把两类完全分开时，权重加倍总能降低损失。λ = 0 时不存在最优解，曲线越来越陡，趋于对一切都确信无疑的阶跃。λ = 0.3 时大权重要付出代价，训练便会收敛。
试一试：让它继续运行。左侧的权重越长越慢，但永不停止。</translation>
    </message>
    <message>
      <source>λ calms the boundary</source>
      <translation>λ 让决策边界平滑</translation>
    </message>
    <message>
      <source>With the degree held at 10, a little penalty removes the wiggles and too much washes it out.</source>
      <translation>多项式次数固定为 10：适度的正则化消除扭曲，过强则使模型失去把握。</translation>
    </message>
    <message>
      <source>All three models have the same 65 terms. The penalty keeps their weights small, and small weights draw smooth curves. The middle one does best on the test points. scikit-learn's C is 1/λ.
Try: press W again and again, and watch the left boundary relax.</source>
      <translation>三个模型都有同样的 65 项。正则化使权重保持较小，而小权重画出平滑的曲线。中间的模型在测试样本上表现最好。scikit-learn 中的 C 就是 1/λ。
试一试：反复按 W，看左侧的决策边界逐渐舒展。</translation>
    </message>
    <message>
      <source>Choosing λ by cross-validation</source>
      <translation>用交叉验证选择 λ</translation>
    </message>
    <message>
      <source>The training loss always favours a smaller λ, so take the λ with the least loss on points left out.</source>
      <translation>训练损失总是偏向更小的 λ，所以要选在留出样本上损失最小的 λ。</translation>
    </message>
    <message>
      <source>The training points are dealt into 5 folds. Each is left out in turn and scored by a model fitted to the rest. The mean of those losses is a U: overfitting on the left, and underfitting on the right. Its bottom is at λ = 1. The test points take no part in the choice, so they can still judge it.
Try: click either arm of the U to see that model.</source>
      <translation>把训练样本分成 5 折，轮流留出一折，用其余样本拟合的模型来评估它。这些损失的均值呈 U 形：左端过拟合，右端欠拟合，最低点在 λ = 1。测试样本不参与选择，因此仍可用来评判结果。
试一试：单击 U 形的任意一侧，查看对应的模型。</translation>
    </message>
    <message>
      <source>L2 shrinks, L1 selects</source>
      <translation>L2 收缩，L1 选择</translation>
    </message>
    <message>
      <source>A penalty on $\theta_j^2$ makes useless weights small, and one on $|\theta_j|$ makes them exactly zero.</source>
      <translation>惩罚 $\theta_j^2$ 使无用的权重变小，惩罚 $|\theta_j|$ 则使它们恰好为零。</translation>
    </message>
    <message>
      <source>These classes are two rings, so of the 9 terms only x₁² and x₂² are needed. Both runs start with every weight in use, and have the same λ. L2 ends with all 9. L1 ends with just those 2, and so tells us which terms matter.
Try: lower λ to 0.1 with Shift+W, and other terms come back under L1.</source>
      <translation>这两类样本是两个圆环，所以 9 项之中只需要 x₁² 和 x₂²。两次训练开始时所有权重都不为零，λ 也相同。L2 最终保留全部 9 项。L1 只留下那 2 项，从而告诉我们哪些项重要。
试一试：用 Shift+W 把 λ 降到 0.1，L1 下的其他项会重新出现。</translation>
    </message>
    <message>
      <source>The circle and the diamond</source>
      <translation>圆与菱形</translation>
    </message>
    <message>
      <source>The loss's contours tend to touch L1's diamond at a corner, where a weight is zero.</source>
      <translation>损失的等高线往往与 L1 的菱形相交于顶点，那里有一个权重为零。</translation>
    </message>
    <message>
      <source>The contours are those of the loss alone. On the circle, or the diamond, the penalty is the same everywhere, and the optimum is the place on it with the least loss. A circle has no corners, so both weights survive. The diamond is touched where the weight of x₂ is 0.
Try: lower λ to 1. The diamond grows, and the optimum leaves its corner.</source>
      <translation>等高线只表示损失本身。在圆或菱形上，正则化项处处相等，最优解是其上损失最小的位置。圆没有顶点，所以两个权重都得以保留。菱形则在 x₂ 的权重为 0 处与等高线相接。
试一试：把 λ 降到 1。菱形变大，最优解离开顶点。</translation>
    </message>
    <message>
      <source>all three say no</source>
      <translation>三个都说“不是”</translation>
    </message>
    <message>
      <source>two say yes</source>
      <translation>两个都说“是”</translation>
    </message>
    <message>
      <source>One classifier for each class</source>
      <translation>每类一个分类器</translation>
    </message>
    <message>
      <source>Each class is fitted against the rest, on its own, so the probabilities need not sum to 1.</source>
      <translation>每一类各自对其余各类单独拟合，所以概率之和不一定为 1。</translation>
    </message>
    <message>
      <source>Each dashed line is one yes-or-no classifier, and the highest score wins. In the middle all three say no. Further out, two say yes at once. That suits labels that can overlap, such as a film's genres. For classes that exclude each other, the probabilities have to be divided by their sum.
Try: press M and drag a probe across a dashed line.</source>
      <translation>每条虚线是一个二分类器，得分最高者胜出。在中央，三个分类器都说“不是”；在外侧，有两个同时说“是”。这适合可以并存的标签，例如电影的类型。若各类互斥，则须把各概率除以它们的和。
试一试：按 M，把探针拖过一条虚线。</translation>
    </message>
    <message>
      <source>Many classes</source>
      <translation>多分类</translation>
    </message>
    <message>
      <source>Softmax trains the classes together</source>
      <translation>Softmax 同时训练各类</translation>
    </message>
    <message>
      <source>With $h_k = e^{z_k} / \sum_j e^{z_j}$, a class need only beat the others where it lives.</source>
      <translation>有了 $h_k = e^{z_k} / \sum_j e^{z_j}$，每一类只需在自己的区域内胜过其他各类。</translation>
    </message>
    <message>
      <source>No line parts an inner class from all the rest, so one-vs-rest gives those classes weak, almost flat scores, and gets 91% right. Softmax fits all the scores at once, and its probabilities sum to 1. With the same straight lines it gets 100%.
Try: press D for degree 2, with which one-vs-rest can enclose each class.</source>
      <translation>没有直线能把居中的类与其余各类分开，所以一对其余给这些类的得分很弱、几乎是平的，只判对 91%。Softmax 同时拟合所有得分，概率之和为 1。同样只用直线，它判对 100%。
试一试：按 D 把多项式次数升到 2，一对其余便能围住每一类。</translation>
    </message>
    <message>
      <source>Softmax has weights to spare</source>
      <translation>Softmax 的参数冗余</translation>
    </message>
    <message>
      <source>Add the same number to every class's weight, and no probability changes.</source>
      <translation>给每一类的权重加上同一个数，所有概率都不变。</translation>
    </message>
    <message>
      <source>Only the differences between the scores matter, so without a penalty there are endlessly many optima. Both sides start at one that has 10 added to each weight of x. On the right a tiny penalty takes nearly all of that away, and the curves stand still. We could as well fix one class's weights at 0, and with two classes that gives the sigmoid.
Try: subtract one weight of x from another, on each side, and compare.</source>
      <translation>起作用的只是得分之差，所以没有正则化时最优解有无穷多个。两侧都从其中一个出发，它的每个 x 的权重都加了 10。右侧极小的正则化把这部分几乎全部去掉，而曲线纹丝不动。也可以把某一类的权重固定为 0；只有两类时，这就得到 sigmoid。
试一试：在两侧各取两个 x 的权重相减，比较结果。</translation>
    </message>
    <message>
      <source>9 of the 10 are missed</source>
      <translation>10 个中漏掉了 9 个</translation>
    </message>
    <message>
      <source>Accuracy hides the rare class</source>
      <translation>准确率掩盖了少数类</translation>
    </message>
    <message>
      <source>This model is right 95% of the time, yet it finds only 1 of the 10 orange points.</source>
      <translation>这个模型的准确率是 95%，却只找到 10 个橙色样本中的 1 个。</translation>
    </message>
    <message>
      <source>Recall is the share of the positive class that is found, and here it is 10%. Only 1 point in 20 is orange, so a model that always says blue is 95% accurate too.
Try: raise λ to 1000 with W. Recall falls to 0, and accuracy is still 95%.</source>
      <translation>召回率（查全率）是正类中被找到的比例，这里是 10%。每 20 个样本中只有 1 个是橙色，所以永远回答“蓝色”的模型，准确率也是 95%。
试一试：用 W 把 λ 提高到 1000。召回率降为 0，准确率仍是 95%。</translation>
    </message>
    <message>
      <source>Rare classes</source>
      <translation>类别不平衡</translation>
    </message>
    <message>
      <source>The threshold and the ROC curve</source>
      <translation>阈值与 ROC 曲线</translation>
    </message>
    <message>
      <source>A lower threshold finds more of the positive class, and raises more false alarms.</source>
      <translation>阈值越低，找到的正例越多，误报也越多。</translation>
    </message>
    <message>
      <source>The model is the same for all three lines: only the cut on h differs. Each threshold is one point of the ROC curve, which plots recall against the share of negatives that are called positive. The area under it, here 0.90, judges all thresholds at once. Guessing gives the diagonal.
Try: drag the threshold, and watch its point run along the curve.</source>
      <translation>三条线来自同一个模型，只是 h 的阈值不同。每个阈值对应 ROC 曲线上的一个点：纵轴是真正例率（召回率），横轴是假正例率，即反例中被判为正例的比例。曲线下的面积 AUC 综合评价所有阈值，这里是 0.90。随机猜测得到对角线。
试一试：拖动阈值，看它对应的点沿曲线移动。</translation>
    </message>
    <message>
      <source>Count each rare point 19 times, and the boundary moves to find them.</source>
      <translation>把每个少数类样本算作 19 个，决策边界就会移过去找到它们。</translation>
    </message>
    <message>
      <source>Both classes now weigh the same in the loss. Recall rises from 10% to 90%. The price is false alarms: precision, the share of alarms that are true, falls from 50% to 21%.
Try: raise λ to 1000 with W. The right side still finds the rare class.</source>
      <translation>现在两类在损失中的分量相同。召回率从 10% 升到 90%。代价是误报：精确率（查准率），即报警中真正例的比例，从 50% 降到 21%。
试一试：用 W 把 λ 提高到 1000。右侧仍能找到少数类。</translation>
    </message>
    <message>
      <source>Four more ways to rebalance</source>
      <translation>再平衡的另外四种方法</translation>
    </message>
    <message>
      <source>Drop common points, invent rare ones, average many samples, or multiply the odds by $m^- / m^+$.</source>
      <translation>丢弃多数类样本、合成少数类样本、对多次采样取平均，或把几率乘以 $m^- / m^+$。</translation>
    </message>
    <message>
      <source>Undersampling keeps only 10 of the 190 blue points, so its line depends on luck. SMOTE adds points between rare neighbours. EasyEnsemble averages 10 undersampled fits. Threshold moving keeps the plain fit and cuts at h = 0.05. Each finds 90% of the rare class.
Try: change the seed under Data, on the desk. Undersampling's line moves most.</source>
      <translation>欠采样只保留 190 个蓝色样本中的 10 个，所以它的直线取决于运气。SMOTE 在相邻的少数类样本之间插值。EasyEnsemble 对 10 次欠采样的拟合取平均。阈值移动保留原来的拟合，改以 h = 0.05 为界。每种方法都找到了 90% 的少数类样本。
试一试：在主窗口的“数据”中更改随机种子。欠采样的直线变动最大。</translation>
    </message>
    <message>
      <source>odds 1 : 4</source>
      <translation>几率 1 : 4</translation>
    </message>
    <message>
      <source>1 : 2</source>
      <translation>1 : 2</translation>
    </message>
    <message>
      <source>1 : 1</source>
      <translation>1 : 1</translation>
    </message>
    <message>
      <source>2 : 1</source>
      <translation>2 : 1</translation>
    </message>
    <message>
      <source>4 : 1</source>
      <translation>4 : 1</translation>
    </message>
    <message>
      <source>Odds ratios</source>
      <translation>几率比</translation>
    </message>
    <message>
      <source>One more unit of a feature multiplies the odds by $e^{\theta_j}$, so here each hour doubles them.</source>
      <translation>特征每增加一个单位，几率就乘以 $e^{\theta_j}$，这里每多学一小时几率翻一番。</translation>
    </message>
    <message>
      <source>Among these 96 made-up students, the odds of passing go from 1 : 4 to 4 : 1. The weight is log 2 = 0.693, so the odds ratio is 2. Its 95% interval, 1.4 to 2.8, leaves out 1, which would mean no effect. It is the odds that double, and not the probability. With more features, each ratio holds while the others stay fixed.
Try: press W. With a penalty the interval would be wrong, so it goes.</source>
      <translation>在这 96 名虚构的学生中，及格的几率从 1 : 4 升到 4 : 1。权重是 log 2 = 0.693，所以几率比为 2。它的 95% 置信区间为 1.4 到 2.8，不包含表示没有影响的 1。翻倍的是几率，而不是概率。有多个特征时，每个几率比都以其他特征不变为前提。
试一试：按 W。有正则化时置信区间不再成立，因此不再显示。</translation>
    </message>
    <message>
      <source>Case studies</source>
      <translation>案例</translation>
    </message>
    <message>
      <source>the missed cancer</source>
      <translation>漏诊的癌症</translation>
    </message>
    <message>
      <source>Diagnosing breast cancer</source>
      <translation>诊断乳腺癌</translation>
    </message>
    <message>
      <source>From 30 measurements the model finds 41 of the 42 cancers among tumours it has never seen.</source>
      <translation>凭 30 项测量值，模型在从未见过的肿瘤中找出了 42 例癌症中的 41 例。</translation>
    </message>
    <message>
      <source>The Wisconsin data has 569 tumours, of which 114 are held out for testing. Height is the log-odds of malignant, so the boundary is level. The model is under 90% sure of 18 test cases, which are ringed and deserve a second look.
Try: lower the threshold to 0.4. Every cancer is found, with 3 false alarms.</source>
      <translation>威斯康星数据集有 569 个肿瘤，其中 114 个留作测试。纵轴是恶性的对数几率，所以决策边界是水平的。模型对 18 个测试样本的把握不足 90%，它们已被圈出，值得复查。
试一试：把阈值降到 0.4。所有癌症都被找到，误报 3 例。</translation>
    </message>
    <message>
      <source>Which measurements matter?</source>
      <translation>哪些测量值重要？</translation>
    </message>
    <message>
      <source>L1 keeps 7 of the 30 measurements, and still gets 96.5% of the test cases right.</source>
      <translation>L1 只保留 30 项测量值中的 7 项，仍能判对 96.5% 的测试样本。</translation>
    </message>
    <message>
      <source>The features are standardised, so the bars can be compared. Orange bars speak for malignant. Radius, perimeter and area say much the same thing, so a weight of 0 does not show that a measurement is useless: another may stand in for it.
Try: press D for degree 2. Of 495 terms, L1 again keeps 7.</source>
      <translation>特征已经标准化，所以各条形可以相互比较。橙色条形支持恶性。半径、周长和面积所含的信息大体相同，所以权重为 0 并不说明某项测量无用：它可能被另一项代替了。
试一试：按 D 把多项式次数升到 2。在 495 项之中，L1 同样只保留 7 项。</translation>
    </message>
    <message>
      <source>sepal length (cm)</source>
      <translation>萼片长度（cm）</translation>
    </message>
    <message>
      <source>sepal width (cm)</source>
      <translation>萼片宽度（cm）</translation>
    </message>
    <message>
      <source>petal length (cm)</source>
      <translation>花瓣长度（cm）</translation>
    </message>
    <message>
      <source>petal width (cm)</source>
      <translation>花瓣宽度（cm）</translation>
    </message>
    <message>
      <source>setosa</source>
      <translation>山鸢尾</translation>
    </message>
    <message>
      <source>versicolor</source>
      <translation>变色鸢尾</translation>
    </message>
    <message>
      <source>virginica</source>
      <translation>维吉尼亚鸢尾</translation>
    </message>
    <message>
      <source>species</source>
      <translation>种类</translation>
    </message>
    <message>
      <source>alcohol</source>
      <translation>酒精度</translation>
    </message>
    <message>
      <source>malic_acid</source>
      <translation>苹果酸</translation>
    </message>
    <message>
      <source>ash</source>
      <translation>灰分</translation>
    </message>
    <message>
      <source>alcalinity_of_ash</source>
      <translation>灰分碱度</translation>
    </message>
    <message>
      <source>magnesium</source>
      <translation>镁</translation>
    </message>
    <message>
      <source>total_phenols</source>
      <translation>总酚</translation>
    </message>
    <message>
      <source>flavanoids</source>
      <translation>类黄酮</translation>
    </message>
    <message>
      <source>nonflavanoid_phenols</source>
      <translation>非类黄酮酚</translation>
    </message>
    <message>
      <source>proanthocyanins</source>
      <translation>原花青素</translation>
    </message>
    <message>
      <source>color_intensity</source>
      <translation>色度</translation>
    </message>
    <message>
      <source>hue</source>
      <translation>色调</translation>
    </message>
    <message>
      <source>od280/od315_of_diluted_wines</source>
      <translation>稀释酒的 OD280/OD315</translation>
    </message>
    <message>
      <source>proline</source>
      <translation>脯氨酸</translation>
    </message>
    <message>
      <source>class_0</source>
      <translation>品种 0</translation>
    </message>
    <message>
      <source>class_1</source>
      <translation>品种 1</translation>
    </message>
    <message>
      <source>class_2</source>
      <translation>品种 2</translation>
    </message>
    <message>
      <source>cultivar</source>
      <translation>葡萄品种</translation>
    </message>
    <message>
      <source>mean radius</source>
      <translation>半径均值</translation>
    </message>
    <message>
      <source>mean texture</source>
      <translation>纹理均值</translation>
    </message>
    <message>
      <source>mean perimeter</source>
      <translation>周长均值</translation>
    </message>
    <message>
      <source>mean area</source>
      <translation>面积均值</translation>
    </message>
    <message>
      <source>mean smoothness</source>
      <translation>平滑度均值</translation>
    </message>
    <message>
      <source>mean compactness</source>
      <translation>紧密度均值</translation>
    </message>
    <message>
      <source>mean concavity</source>
      <translation>凹度均值</translation>
    </message>
    <message>
      <source>mean concave points</source>
      <translation>凹点数均值</translation>
    </message>
    <message>
      <source>mean symmetry</source>
      <translation>对称性均值</translation>
    </message>
    <message>
      <source>mean fractal dimension</source>
      <translation>分形维数均值</translation>
    </message>
    <message>
      <source>radius error</source>
      <translation>半径标准误</translation>
    </message>
    <message>
      <source>texture error</source>
      <translation>纹理标准误</translation>
    </message>
    <message>
      <source>perimeter error</source>
      <translation>周长标准误</translation>
    </message>
    <message>
      <source>area error</source>
      <translation>面积标准误</translation>
    </message>
    <message>
      <source>smoothness error</source>
      <translation>平滑度标准误</translation>
    </message>
    <message>
      <source>compactness error</source>
      <translation>紧密度标准误</translation>
    </message>
    <message>
      <source>concavity error</source>
      <translation>凹度标准误</translation>
    </message>
    <message>
      <source>concave points error</source>
      <translation>凹点数标准误</translation>
    </message>
    <message>
      <source>symmetry error</source>
      <translation>对称性标准误</translation>
    </message>
    <message>
      <source>fractal dimension error</source>
      <translation>分形维数标准误</translation>
    </message>
    <message>
      <source>worst radius</source>
      <translation>半径最差值</translation>
    </message>
    <message>
      <source>worst texture</source>
      <translation>纹理最差值</translation>
    </message>
    <message>
      <source>worst perimeter</source>
      <translation>周长最差值</translation>
    </message>
    <message>
      <source>worst area</source>
      <translation>面积最差值</translation>
    </message>
    <message>
      <source>worst smoothness</source>
      <translation>平滑度最差值</translation>
    </message>
    <message>
      <source>worst compactness</source>
      <translation>紧密度最差值</translation>
    </message>
    <message>
      <source>worst concavity</source>
      <translation>凹度最差值</translation>
    </message>
    <message>
      <source>worst concave points</source>
      <translation>凹点数最差值</translation>
    </message>
    <message>
      <source>worst symmetry</source>
      <translation>对称性最差值</translation>
    </message>
    <message>
      <source>worst fractal dimension</source>
      <translation>分形维数最差值</translation>
    </message>
    <message>
      <source>malignant</source>
      <translation>恶性</translation>
    </message>
    <message>
      <source>benign</source>
      <translation>良性</translation>
    </message>
    <message>
      <source>diagnosis</source>
      <translation>诊断</translation>
    </message>
    <message>
      <source>hours of study</source>
      <translation>学习时长（小时）</translation>
    </message>
    <message>
      <source>fail</source>
      <translation>不及格</translation>
    </message>
    <message>
      <source>pass</source>
      <translation>及格</translation>
    </message>
    <message>
      <source>label</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>tumour size</source>
      <translation>肿瘤大小</translation>
    </message>
    <message>
      <source>result</source>
      <translation>结果</translation>
    </message>
  </context>
</TS>